import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, waitFor } from "storybook/test";
import runtime from "./examples/assistant-ui-runtime.ts?raw";
import { AssistantUiChat } from "./examples/assistant-ui.tsx";
import thread from "./examples/assistant-ui.tsx?raw";
import {
  ask,
  atEndOfBlock,
  lastRequest,
  press,
  send,
  simulatorOf,
  transcript,
} from "./support/drive.ts";
import { example, showing } from "./support/example.tsx";

export default {
  ...example,
  title: "Your own/assistant-ui",
  render: () => <AssistantUiChat />,
  parameters: { controls: { disable: true }, ...showing(`${runtime}\n${thread}`) },
} satisfies Meta;

type Context = Parameters<typeof transcript>[0];

function shows(context: Context, text: RegExp): Promise<void> {
  return waitFor(() => expect(context.canvas.getByRole("log")).toHaveTextContent(text));
}

export const EditsAndBranches: StoryObj = {
  play: async (context) => {
    await ask(context, "A day trip?", "Sintra.");
    await ask(context, "How far?", "Forty minutes.");
    simulatorOf(context).reply("Thirty kilometres.");
    await press(context, "Regenerate");
    await shows(context, /Thirty kilometres.*2 of 2/);

    await context.userEvent.click(transcript(context).getAllByRole("button", { name: "Edit" })[0]!);
    const field = await context.canvas.findByRole("textbox", { name: "Edit message" });
    await context.userEvent.type(field, " By the sea.");
    simulatorOf(context).reply("Cascais.");
    await press(context, "Save");
    await shows(context, /^A day trip\? By the sea.*2 of 2.*Cascais.Regenerate$/);

    await press(context, "Previous");
    await shows(context, /1 of 2.*Sintra.*Thirty kilometres.*2 of 2/);
    await press(context, "Previous");
    await shows(context, /Forty minutes.*1 of 2/);
    await ask(context, "By train?", "Yes, from Rossio.");
    await expect(lastRequest(context)).toMatch(/Sintra.*Forty minutes/);
  },
};

export const ToolsAndASwap: StoryObj = {
  play: async (context) => {
    const simulator = simulatorOf(context);
    await ask(context, "Where shall we eat?", "The terrace.");
    const input = { restaurant: "The terrace", time: "20:00", guests: 2 };
    const thinking = { type: "thinking", thinking: "They agreed." };
    await ask(context, "Book it.", {
      content: [thinking, { type: "tool_use", name: "book_table", input }],
    });
    simulator.reply("See you at eight.");
    await press(context, "Approve");
    await shows(context, /Booked for 2 at 20:00.*See you at eight/);

    await press(context, "Summarize");
    await shows(context, /The terrace.*Summarized up to here.*Book it/);
    await ask(context, "Thanks!", "Enjoy.");
    await expect(lastRequest(context)).toMatch(/"type":"compaction".*They agreed/);
    await expect(simulator.requests.at(-1)?.response?.input_transformations).toEqual([]);
  },
};

export const Stop: StoryObj = {
  play: async (context) => {
    const simulator = simulatorOf(context);
    const reply = simulator.reply({ content: ["Start in Alfama"], hold: atEndOfBlock(0) });
    await send(context, "Plan a day.");
    await shows(context, /Start in Alfama/);
    await press(context, "Stop");
    await expect((await reply.done).state).toBe("aborted");
    await ask(context, "Go on.", "Then Belém.");
    await shows(context, /^Plan a day.EditStart in AlfamaRegenerateGo on.EditThen Belém/);
  },
};

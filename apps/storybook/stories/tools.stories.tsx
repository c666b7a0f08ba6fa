import type { Meta } from "@storybook/react-vite";
import type { Script } from "compacting-chat-simulator";
import { expect } from "storybook/test";
import {
  ask,
  atEndOfBlock,
  backendOf,
  lastRequest,
  press,
  send,
  simulatorOf,
  transcript,
  turnEnded,
} from "./support/drive.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default {
  ...stage,
  title: "Tools",
  args: {
    labels: {
      tools: { get_forecast: "Forecast", book_table: "Book a table", web_search: "Search" },
    },
  },
} satisfies Meta<StageProps>;

function forecast(city: string): Script {
  return { content: [{ type: "tool_use", name: "get_forecast", input: { city } }] };
}

const booking: Script = {
  content: [
    "The terrace has a table at eight.",
    {
      type: "tool_use",
      name: "book_table",
      input: { restaurant: "The terrace", time: "20:00", guests: 2 },
    },
  ],
};

export const ToolLoop: Story = {
  play: async (context) => {
    const rounds = [forecast("Lisbon"), forecast("Sintra"), "Both are sunny, at **21 °C**."];
    await ask(context, "Compare the weather in Lisbon and Sintra.", ...rounds);
    await press(context, "Forecast Sintra Done");
    await expect(transcript(context).getByRole("group", { name: "Result" })).toHaveTextContent(
      "Sintra: 21 °C",
    );
    await expect(transcript(context).getAllByRole("button", { name: "Regenerate" })).toHaveLength(
      1,
    );
  },
};

export const StreamingInput: Story = {
  play: async (context) => {
    simulatorOf(context).reply({ ...forecast("Lisbon"), hold: atEndOfBlock(0) });
    await send(context, "How is the weather?");
    await press(context, "Forecast Lisbon Preparing");
    await expect(transcript(context).getByRole("group", { name: "Input" })).toHaveTextContent(
      "Lisbon",
    );
  },
};

export const FailedCall: Story = {
  play: async (context) => {
    await ask(context, "And in Atlantis?", forecast("Atlantis"), "There is no forecast for it.");
    await press(context, "Forecast Atlantis Failed");
    await expect(transcript(context).getByText(/No weather station/)).toBeVisible();
  },
};

export const NeedsApproval: Story = {
  play: async (context) => {
    await ask(context, "Book dinner for two tonight.", booking);
    await expect(
      await transcript(context).findByText("Allow “Book a table” to run?"),
    ).toBeVisible();
    await expect(transcript(context).getByRole("group", { name: "Input" })).toHaveTextContent(
      "20:00",
    );
    await expect(context.canvas.getByRole("textbox")).toHaveAccessibleDescription(/declines/);
  },
};

export const NeedsApprovalDark: Story = { ...NeedsApproval, globals: { theme: "dark" } };

export const Approved: Story = {
  play: async (context) => {
    await NeedsApproval.play?.(context);
    simulatorOf(context).reply("You are booked for eight.");
    await press(context, "Approve");
    await transcript(context).findByText("You are booked for eight.");
    await turnEnded(context);
    await expect(lastRequest(context)).toContain("Booked for 2 at 20:00.");
    await expect(context.canvas.getByRole("button", { name: /^Book a table.*Done/ })).toHaveFocus();
  },
};

export const Denied: Story = {
  play: async (context) => {
    await NeedsApproval.play?.(context);
    simulatorOf(context).reply("I have not booked anything.");
    await press(context, "Deny");
    await transcript(context).findByText("I have not booked anything.");
    await turnEnded(context);
    await expect(lastRequest(context)).not.toContain("Booked for");
    await expect(context.canvas.getByRole("button", { name: /Denied/ })).toBeVisible();
  },
};

export const OutcomeUnknown: Story = {
  play: async (context) => {
    await NeedsApproval.play?.(context);
    const calls = backendOf(context).loseToolAnswers();
    await press(context, "Approve");
    await calls;
    await press(context, "Stop");
    await expect(await transcript(context).findByText("Outcome unknown")).toBeVisible();
    await expect(transcript(context).queryByText("Failed")).toBeNull();
  },
};

export const WebSearch: Story = {
  args: {
    route: { tools: [{ type: "web_search_20250305", name: "web_search" }], needsApproval: [] },
  },
  play: async (context) => {
    const id = "srvtoolu_1";
    const page = {
      type: "web_search_result",
      title: "Timetable",
      url: "https://rail.example/sintra",
    };
    await ask(context, "When is the first train to Sintra?", {
      content: [
        {
          type: "server_tool_use",
          id,
          name: "web_search",
          input: { query: "Rossio to Sintra timetable" },
        },
        {
          type: "web_search_tool_result",
          tool_use_id: id,
          content: [{ ...page, encrypted_content: "opaque" }],
        },
        "It leaves Rossio at 05:41.",
      ],
    });
    await press(context, /^Search.*Done/);
    const result = transcript(context).getByRole("group", { name: "Result" });
    await expect(result).toHaveTextContent("rail.example");
    await expect(result).not.toHaveTextContent("opaque");
  },
};

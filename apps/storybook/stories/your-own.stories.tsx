import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { MyChat } from "./examples/chat-root.tsx";
import arrangement from "./examples/chat-root.tsx?raw";
import { PlainChat } from "./examples/headless-hook.tsx";
import headlessHook from "./examples/headless-hook.tsx?raw";
import { GermanChat } from "./examples/theme-and-labels.tsx";
import themeAndLabels from "./examples/theme-and-labels.tsx?raw";
import { WeatherChat } from "./examples/tool-view.tsx";
import toolView from "./examples/tool-view.tsx?raw";
import { ask, send, simulatorOf, transcript } from "./support/drive.ts";
import { example, showing } from "./support/example.tsx";
import { SUMMARY, TRIP } from "./support/samples.ts";

export default {
  ...example,
  title: "Your own",
  // So that the panel opens on the code.
  parameters: { controls: { disable: true }, interactions: { disable: true } },
} satisfies Meta;

export const HeadlessHook: StoryObj = {
  render: () => <PlainChat />,
  parameters: showing(headlessHook),
  play: async (context) => {
    simulatorOf(context).summary(SUMMARY);
    const texts = TRIP.map(({ content }) => (content as string).replaceAll("**", ""));
    for (const turn of [0, 2]) {
      simulatorOf(context).reply(texts[turn + 1]!);
      await send(context, texts[turn]!);
    }
    await expect(await context.canvas.findByText("(Summarized up to here.)")).toBeVisible();
  },
};

export const Arrangement: StoryObj = {
  render: () => <MyChat />,
  parameters: showing(arrangement),
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    await expect(context.canvas.getByRole("banner")).toContainElement(
      context.canvas.getByRole("meter"),
    );
  },
};

export const ToolView: StoryObj = {
  render: () => <WeatherChat />,
  parameters: showing(toolView),
  play: async (context) => {
    const call = { type: "tool_use", name: "get_forecast", input: { city: "Lisbon" } };
    await ask(context, "How is the weather?", { content: [call] }, "A good day for the beach.");
    await expect(transcript(context).getByText(/Lisbon: 21 °C/)).toHaveClass("forecast");
  },
};

export const ThemeAndLabels: StoryObj = {
  render: () => <GermanChat />,
  parameters: showing(themeAndLabels),
  play: async (context) => {
    const { canvas, userEvent } = context;
    simulatorOf(context).reply("Ja. Der Zug ab Rossio braucht **40 Minuten**.");
    await userEvent.type(
      await canvas.findByRole("textbox", { name: "Nachricht" }),
      "Lohnt sich Sintra?",
    );
    await userEvent.click(canvas.getByRole("button", { name: "Senden" }));
    await expect(await transcript(context).findByText("40 Minuten")).toBeVisible();
  },
};

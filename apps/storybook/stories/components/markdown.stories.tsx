import type { Meta, StoryObj } from "@storybook/react-vite";
import { Markdown } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { Note } from "../examples/markdown.tsx";
import code from "../examples/markdown.tsx?raw";
import { MARKDOWN } from "../support/samples.ts";
import { example, showing } from "../support/example.tsx";

/** Renders markdown as it streams. HTML in the text is shown as text. */
export default {
  ...example,
  title: "Components/Markdown",
  component: Markdown,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof Note> = {
  render: (args) => <Note {...args} />,
  args: { text: MARKDOWN, isStreaming: false },
  play: async (context) => {
    await expect(await context.canvas.findByRole("table")).toBeVisible();
  },
};

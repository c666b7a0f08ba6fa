import type { Meta, StoryObj } from "@storybook/react-vite";
import { Chat } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/chat.tsx";
import code from "../examples/chat.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** A finished chat: the message list, notices, the queue, and the composer with its meter. */
export default {
  ...example,
  title: "Components/Chat",
  component: Chat,
  tags: ["autodocs"],
  argTypes: {
    chat: { control: false },
    components: { control: false },
    elements: { control: false },
    accept: { control: "radio", options: [false, "image/*", "application/pdf"] },
    empty: { control: "text" },
    toolbar: { control: "text" },
  },
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: { focusOnMount: false, keepDrafts: true, labels: { placeholder: "Ask about Lisbon…" } },
  play: async (context) => {
    await expect(await context.canvas.findByPlaceholderText("Ask about Lisbon…")).toBeVisible();
  },
};

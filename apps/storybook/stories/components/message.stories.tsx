import type { Meta, StoryObj } from "@storybook/react-vite";
import { Message } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { OneMessage } from "../examples/message.tsx";
import code from "../examples/message.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** One message, with its thinking, tool calls, files and actions. */
export default {
  ...example,
  title: "Components/Message",
  component: Message,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof OneMessage> = {
  render: (args) => <OneMessage {...args} />,
  args: {
    message: {
      id: "reply",
      role: "assistant",
      content: [{ type: "text", text: "Stay in **Príncipe Real**." }],
      siblingIds: ["reply"],
      stopReason: "end_turn",
    },
  },
  play: async (context) => {
    await expect(await context.canvas.findByText("Príncipe Real")).toBeVisible();
  },
};

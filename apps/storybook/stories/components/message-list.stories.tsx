import type { Meta, StoryObj } from "@storybook/react-vite";
import { MessageList } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/message-list.tsx";
import code from "../examples/message-list.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** The transcript. It mounts the rows in view, and follows a reply until the person scrolls up. */
export default {
  ...example,
  title: "Components/MessageList",
  component: MessageList,
  tags: ["autodocs"],
  argTypes: { empty: { control: "text" } },
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: { empty: "No messages yet. Ask what to eat in Lisbon." },
  play: async (context) => {
    await expect(await context.canvas.findByText(/No messages yet/)).toBeVisible();
  },
};

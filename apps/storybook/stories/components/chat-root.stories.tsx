import type { Meta, StoryObj } from "@storybook/react-vite";
import { ChatRoot } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/chat-root.tsx";
import code from "../examples/chat-root.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** Gives the parts inside it their chat, settings and theme. Use it to arrange a chat of your own. */
export default {
  ...example,
  title: "Components/ChatRoot",
  component: ChatRoot,
  tags: ["autodocs"],
  argTypes: {
    chat: { control: false },
    components: { control: false },
    elements: { control: false },
    children: { control: false },
  },
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: { labels: { welcome: "Where to next?" } },
  play: async (context) => {
    await expect(await context.canvas.findByText("Where to next?")).toBeVisible();
  },
};

import type { Meta, StoryObj } from "@storybook/react-vite";
import { MessageQueue } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/message-queue.tsx";
import code from "../examples/message-queue.tsx?raw";
import { send, simulatorOf } from "../support/drive.ts";
import { example, showing } from "../support/example.tsx";

/** Messages that were sent during a reply, and wait for their turn. It has no props. */
export default {
  ...example,
  title: "Components/MessageQueue",
  component: MessageQueue,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: () => <MyChat />,

  play: async (context) => {
    simulatorOf(context).reply({ hold: "response" });
    await send(context, "Plan four days in Lisbon");
    await send(context, "What should we eat?");
    await expect(await context.canvas.findByText("Queued")).toBeVisible();
  },
};

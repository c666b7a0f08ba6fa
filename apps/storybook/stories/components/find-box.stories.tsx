import type { Meta, StoryObj } from "@storybook/react-vite";
import { FindBox } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/find-box.tsx";
import code from "../examples/find-box.tsx?raw";
import { press } from "../support/drive.ts";
import { example, showing } from "../support/example.tsx";
import { TRIP } from "../support/samples.ts";

/** Finds words anywhere in the branch, scrolls to each message and marks them. It has no props. */
export default {
  ...example,
  title: "Components/FindBox",
  component: FindBox,
  tags: ["autodocs"],
  parameters: showing(code),
  render: () => <MyChat messages={TRIP} />,
} satisfies Meta;

export const Example: StoryObj = {
  play: async (context) => {
    await press(context, "Find in this chat");
    const field = await context.canvas.findByRole("textbox", { name: "Find in this chat" });
    await context.userEvent.type(field, "lisbon");
    await expect(await context.canvas.findByText(/^1 of \d$/)).toBeVisible();
  },
};

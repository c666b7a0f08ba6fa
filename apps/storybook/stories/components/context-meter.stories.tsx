import type { Meta, StoryObj } from "@storybook/react-vite";
import { ContextMeter } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/context-meter.tsx";
import code from "../examples/context-meter.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** How near the chat is to its next summary, and how that summary is going. It has no props. */
export default {
  ...example,
  title: "Components/ContextMeter",
  component: ContextMeter,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: { atTokens: 600 },
  argTypes: {
    atTokens: {
      description: "Not a prop: the option of the hook that the meter measures against.",
      control: { type: "range", min: 300, max: 3_000, step: 100 },
    },
  },
  play: async (context) => {
    await expect(await context.canvas.findByRole("meter")).toHaveAttribute(
      "aria-valuemax",
      String(context.args.atTokens),
    );
  },
};

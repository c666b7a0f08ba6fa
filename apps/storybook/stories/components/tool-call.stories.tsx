import type { Meta, StoryObj } from "@storybook/react-vite";
import { ToolCall } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { OneCall } from "../examples/tool-call.tsx";
import code from "../examples/tool-call.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** A tool call that opens to its input and result, and asks for approval where that is needed. */
export default {
  ...example,
  title: "Components/ToolCall",
  component: ToolCall,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof OneCall> = {
  render: (args) => <OneCall {...args} />,
  args: {
    id: "call",
    name: "get_forecast",
    input: { city: "Lisbon" },
    status: "done",
    result: { content: "21 °C, sunny" },
  },
  play: async (context) => {
    await expect(await context.canvas.findByRole("button", { name: /Lisbon Done/ })).toBeVisible();
  },
};

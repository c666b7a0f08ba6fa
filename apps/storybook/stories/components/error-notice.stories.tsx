import type { Meta, StoryObj } from "@storybook/react-vite";
import { ErrorNotice } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/error-notice.tsx";
import code from "../examples/error-notice.tsx?raw";
import { ask } from "../support/drive.ts";
import { example, showing } from "../support/example.tsx";

/** The turn's error, with Retry where that can help, and a failure to save. It has no props. */
export default {
  ...example,
  title: "Components/ErrorNotice",
  component: ErrorNotice,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: () => <MyChat />,

  play: async (context) => {
    await ask(context, "Plan four days in Lisbon", { error: { status: 401 } });
    await expect(await context.canvas.findByRole("alert")).toBeVisible();
  },
};

import type { Meta, StoryObj } from "@storybook/react-vite";
import { SetupNotice } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/setup-notice.tsx";
import code from "../examples/setup-notice.tsx?raw";
import { ask, press, simulatorOf } from "../support/drive.ts";
import { example, showing } from "../support/example.tsx";

/** A `switchSetup` that is under way or has failed, and which setup holds. It has no props. */
export default {
  ...example,
  title: "Components/SetupNotice",
  component: SetupNotice,
  tags: ["autodocs"],
  parameters: showing(code),
  render: () => <MyChat />,
} satisfies Meta;

export const Example: StoryObj = {
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    simulatorOf(context).summary({ hold: "response" });
    await press(context, "Switch persona");
    await expect(await context.canvas.findByText(/Switching to Food critic/)).toBeVisible();
  },
};

export const Failed: StoryObj = {
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    simulatorOf(context).summary({ error: { status: 400 } });
    await press(context, "Switch persona");
    await expect(await context.canvas.findByRole("alert")).toHaveTextContent(
      "Still using City guide",
    );
  },
};

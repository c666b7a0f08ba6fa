import type { Meta, StoryObj } from "@storybook/react-vite";
import { Composer } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/composer.tsx";
import code from "../examples/composer.tsx?raw";
import { example, showing } from "../support/example.tsx";

/** The message box, with its files, Send and Stop. It keeps a draft for each chat. */
export default {
  ...example,
  title: "Components/Composer",
  component: Composer,
  tags: ["autodocs"],
  argTypes: {
    accept: { control: "radio", options: [false, "image/*", "application/pdf"] },
    children: { control: "text" },
  },
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: { accept: "image/*", focusOnMount: false, children: "Your own controls" },
  play: async (context) => {
    await expect(await context.canvas.findByText("Your own controls")).toBeVisible();
  },
};

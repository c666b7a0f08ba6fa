import type { Meta, StoryObj } from "@storybook/react-vite";
import { Welcome } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { MyChat } from "../examples/welcome.tsx";
import code from "../examples/welcome.tsx?raw";
import { QUESTIONS } from "../support/guide.ts";
import { example, showing } from "../support/example.tsx";

/** The greeting of an empty chat, with prompts that are sent with one press. */
export default {
  ...example,
  title: "Components/Welcome",
  component: Welcome,
  tags: ["autodocs"],
  argTypes: { children: { control: "text" } },
  parameters: showing(code),
} satisfies Meta;

export const Example: StoryObj<typeof MyChat> = {
  render: (args) => <MyChat {...args} />,
  args: {
    title: "Where to next?",
    suggestions: QUESTIONS.slice(0, 2),
    children: "Pick a question, or write your own.",
  },
  play: async (context) => {
    await expect(await context.canvas.findByRole("button", { name: QUESTIONS[0] })).toBeVisible();
  },
};

import type { Meta, StoryObj } from "@storybook/react-vite";
import type { ChatMessage } from "compacting-chat";
import { Transcript } from "compacting-chat-ui";
import { expect } from "storybook/test";
import { SharedChat } from "../examples/transcript.tsx";
import code from "../examples/transcript.tsx?raw";
import { example, showing } from "../support/example.tsx";
import { MARKDOWN } from "../support/samples.ts";

/** A chat to read, for a shared link or an admin view. It renders whole on a server. */
export default {
  ...example,
  title: "Components/Transcript",
  component: Transcript,
  tags: ["autodocs"],
  parameters: showing(code),
} satisfies Meta;

function message(id: string, role: ChatMessage["role"], text: string): ChatMessage {
  return { id, role, content: [{ type: "text", text }], siblingIds: [id] };
}

export const Example: StoryObj<typeof SharedChat> = {
  render: (args) => <SharedChat {...args} />,
  args: {
    messages: [
      message("1", "user", "Is Lisbon flat enough to cycle?"),
      { ...message("2", "assistant", "Yes, there is not a hill in sight."), edited: true },
      message("3", "user", "Split a budget of €900"),
      message("4", "assistant", MARKDOWN),
    ],
  },
  play: async ({ canvas }) => {
    await expect(await canvas.findByText(/^Edited or imported/)).toBeVisible();
    await expect(canvas.queryAllByRole("button")).toEqual([]);
  },
};

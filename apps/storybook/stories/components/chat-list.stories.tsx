import type { Meta, StoryObj } from "@storybook/react-vite";
import { ChatList } from "compacting-chat-ui";
import { createChat } from "compacting-chat/core";
import { expect, waitFor } from "storybook/test";
import { MyChats, storage } from "../examples/chat-list.tsx";
import code from "../examples/chat-list.tsx?raw";
import { createBackend } from "../support/backend.ts";
import { example, showing } from "../support/example.tsx";
import { QUESTIONS } from "../support/guide.ts";

/** Each visit starts with one saved chat for each of the guide's questions. */
async function saveChats(): Promise<void> {
  for (const { id } of await storage.list()) await storage.delete({ id });
  const { fetch } = createBackend({}, { isInstant: true });
  for (const question of QUESTIONS) {
    const chat = createChat({ id: crypto.randomUUID(), storage, fetch });
    await chat.getState().sendMessage(question);
    await chat.getState().flush();
    chat.close();
  }
}

/** The saved chats, for a sidebar: search, pick, rename and delete. It needs no `<ChatRoot>`. */
export default {
  ...example,
  loaders: [...example.loaders, saveChats],
  title: "Components/ChatList",
  component: ChatList,
  tags: ["autodocs"],
  parameters: { ...showing(code), controls: { disable: true } },
} satisfies Meta;

export const Example: StoryObj = {
  render: () => <MyChats />,
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole("button", { name: "Where should we stay?" }));
    await waitFor(() => expect(canvas.getByRole("log")).toHaveTextContent("Príncipe Real"));
  },
};

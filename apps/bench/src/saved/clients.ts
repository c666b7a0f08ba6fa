import { randomUUID } from "node:crypto";
import { textOf } from "checks/src/support/chat.ts";
import { type Chat, type ChatOptions, createChat } from "compacting-chat/core";
import { type ServerStorage, serverStorage } from "compacting-chat/storage";
import type { UIMessage } from "ai";
import { type Said, toInitialMessages } from "../fixtures.ts";
import { toUIMessages } from "../page/apps/ui-messages.ts";

/** What a browser does with one saved chat, done from Node. */
export interface Client {
  /** Resolves once the reply has ended and is saved. */
  send: (text: string) => Promise<void>;
  /** Closes the chat, and resolves to the text of each message that the database holds. */
  close: () => Promise<string[]>;
}

export function storageOf(url: string, user: string): ServerStorage {
  return serverStorage({ api: `${url}/api/chat`, headers: { "x-user": user } });
}

/** Resolves once the chat is loaded and its history is saved. */
export async function openChat(
  url: string,
  { user, id = user, history = [] }: { user: string; id?: string; history?: Said[] },
): Promise<Chat> {
  const options: ChatOptions = {
    id,
    scope: user,
    api: `${url}/api/chat`,
    headers: { "x-user": user },
    storage: storageOf(url, user),
    initialMessages: toInitialMessages(history),
  };
  const chat = createChat(options);
  await settle(chat);
  return chat;
}

export async function settle({ getState }: Chat): Promise<void> {
  await getState().flush();
  const error = getState().error ?? getState().storageError;
  if (error) throw error;
}

/** The library itself, with its lock, its reads and its connection for other devices' changes. */
export async function ourClient(url: string, history: Said[]): Promise<Client> {
  const user = randomUUID();
  const chat = await openChat(url, { user, history });
  return {
    async send(text) {
      await chat.getState().sendMessage(text);
      await settle(chat);
    },
    async close() {
      chat.close();
      const reopened = await openChat(url, { user });
      reopened.close();
      return reopened.getState().messages.map(textOf);
    },
  };
}

/** The request of `useChat`. Its response is not parsed, which leaves the route more of the CPU. */
export async function aiSdkClient(url: string, history: Said[]): Promise<Client> {
  const id = randomUUID();
  const ask = (path: string, method: string, body?: unknown): Promise<Response> =>
    fetch(`${url}/api/chat${path}`, { method, body: JSON.stringify(body) });
  await (await ask(`/${id}`, "PUT", toUIMessages(history))).bytes();
  return {
    async send(text) {
      const [message] = toUIMessages([{ id: randomUUID(), role: "user", text }]);
      await (await ask("", "POST", { id, message })).bytes();
    },
    async close() {
      const messages = (await (await ask(`/${id}`, "GET")).json()) as UIMessage[];
      return messages.map(({ parts }) =>
        parts.map((part) => (part.type === "text" ? part.text : "")).join(""),
      );
    },
  };
}

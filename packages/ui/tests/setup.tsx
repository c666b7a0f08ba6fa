import Anthropic from "@anthropic-ai/sdk";
import { configure, render, screen, waitFor, within } from "@testing-library/react";
import { type UserEvent, userEvent } from "@testing-library/user-event";
import {
  type ChatOptions,
  type ChatStore,
  type InitialMessage,
  useCompactingChat,
} from "compacting-chat";
import { createSimulator, type Simulator, type StreamEvent } from "compacting-chat-simulator";
import { Chat, type ChatProps } from "compacting-chat-ui";
import { type ChatHandlerOptions, createChatHandler } from "compacting-chat/server";
import { sqliteDatabase } from "compacting-chat/sqlite";
import { type ReactElement, StrictMode, useEffect } from "react";
import { expect, onTestFinished } from "vitest";

configure({ asyncUtilTimeout: 10_000 });

interface Backend {
  simulator: Simulator;
  fetch: ChatOptions["fetch"];
}

export function createBackend(route: Partial<ChatHandlerOptions> = {}): Backend {
  const simulator = createSimulator();
  const handler = createChatHandler({
    client: new Anthropic({
      apiKey: "simulated",
      authToken: null,
      baseURL: "http://localhost",
      fetch: simulator.fetch,
      dangerouslyAllowBrowser: true,
    }),
    model: "claude-opus-5-5",
    secret: "a secret for tests, and for nothing else",
    authorize: "public",
    summary: { reveal: true },
    onError: () => {},
    ...route,
  });
  return {
    simulator,
    fetch: (url, init) => handler(new Request(new URL(url, "http://localhost"), init)),
  };
}

export function databaseBackend(): Backend {
  const database = sqliteDatabase(":memory:");
  onTestFinished(() => database.close());
  return createBackend({ database, authorize: () => ({ id: "ann" }) });
}

interface Rendered {
  simulator: Simulator;
  user: UserEvent;
  store: () => ChatStore;
  setOptions: (options: ChatOptions) => void;
}

export function renderChat(initial: ChatOptions = {}, props: Partial<ChatProps> = {}): Rendered {
  const { simulator, fetch } = createBackend();
  const stores: ChatStore[] = [];
  function App({ options }: { options: ChatOptions }): ReactElement {
    const chat = useCompactingChat({ ...options, fetch });
    useEffect(() => void stores.push(chat.store), [chat.store]);
    return <Chat chat={chat} {...props} />;
  }
  const { rerender } = render(<App options={initial} />, { wrapper: StrictMode });
  return {
    simulator,
    user: userEvent.setup({ applyAccept: false }),
    store: () => stores.at(-1)!,
    setOptions: (options) => rerender(<App options={options} />),
  };
}

export function numbered(count: number): InitialMessage[] {
  return Array.from({ length: count }, (_, index) => ({
    role: index % 2 ? "assistant" : "user",
    content: `Message ${index + 1}`,
  }));
}

export const box = (): HTMLTextAreaElement => screen.getByRole("textbox", { name: "Message" });
export const button = (name: string): HTMLElement => screen.getByRole("button", { name });
export const shown = (text: string | RegExp): Promise<HTMLElement> =>
  within(screen.getByRole("log")).findByText(text);

export async function turnEnded(): Promise<void> {
  await waitFor(() => expect(screen.queryByRole("button", { name: "Stop" })).toBeNull());
}

/** Holds a reply of one block when all of its text has streamed. */
export const beforeTheEnd = (event: StreamEvent): boolean => event.type === "content_block_stop";

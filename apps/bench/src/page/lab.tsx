import { type ChatOptions, type ChatStore, useCompactingChat } from "compacting-chat";
import { indexedDbStorage, serverStorage } from "compacting-chat/storage";
import { Chat } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import { type ReactElement, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { question, toInitialMessages, transcript } from "../fixtures.ts";
import { withPhotos } from "./photos.ts";
import { painted } from "./turn.ts";

export interface Opening extends Pick<ChatOptions, "compaction"> {
  id?: string;
  keptIn?: keyof typeof STORAGES;
  messages?: number;
  /** How many of the last questions have a photo. */
  photos?: number;
  /** Mounts the hook without `<Chat>`. */
  isHeadless?: boolean;
}

type State = ReturnType<ChatStore["getState"]>;

const api = "/api/database";
const STORAGES = {
  IndexedDB: { storage: indexedDbStorage() },
  "the server": { api, storage: serverStorage({ api }) },
};

const root = createRoot(document.getElementById("root")!);
let store: ChatStore | undefined;
let opened = 0;

function App(props: {
  options: ChatOptions;
  isHeadless?: boolean;
  onMount: (store: ChatStore) => void;
}): ReactElement | null {
  const { options, isHeadless, onMount } = props;
  const chat = useCompactingChat(options);
  useEffect(() => onMount(chat.store), [chat.store, onMount]);
  return isHeadless ? null : <Chat chat={chat} />;
}

export async function open(opening: Opening): Promise<void> {
  const { id, keptIn, messages = 0, photos = 0, compaction, isHeadless } = opening;
  const initialMessages = toInitialMessages(await withPhotos(transcript(messages), photos));
  const options = { id, compaction, initialMessages, ...(keptIn && STORAGES[keptIn]) };
  store = await new Promise<ChatStore>((onMount) =>
    root.render(<App key={opened++} {...{ options, isHeadless, onMount }} />),
  );
  await until(({ isHydrating }) => !isHydrating);
}

export async function close(): Promise<void> {
  await settle();
  store = undefined;
  root.render(null);
  await painted();
}

export function chat(): State {
  const state = store!.getState();
  const error = state.error ?? state.storageError ?? state.compaction.error;
  if (error) throw error;
  return state;
}

export async function until(test: (state: State) => boolean): Promise<void> {
  while (!test(chat())) {
    await new Promise((resolve) => {
      const unsubscribe = store!.subscribe(() => resolve(unsubscribe()));
    });
  }
}

/** Resolves when the chat is painted and saved. */
export async function settle(): Promise<void> {
  await painted();
  await chat().flush();
  chat();
}

/** Takes turns. Each summary lands before the next turn, as if the person paused to read. */
export async function converse(turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    await chat().sendMessage(question(turn));
    await until(({ compaction }) => compaction.status !== "running");
  }
}

/** Milliseconds from now until the reply to a new question has its first text. */
export async function timeToFirstToken({ afterSummary = false } = {}): Promise<number> {
  const start = performance.now();
  if (afterSummary) await chat().compact();
  const turn = chat().sendMessage(question());
  await until(({ messages }) => {
    const last = messages.at(-1);
    return (
      last?.role === "assistant" && last.content.some((block) => "text" in block && block.text)
    );
  });
  const elapsed = performance.now() - start;
  await turn;
  return elapsed;
}

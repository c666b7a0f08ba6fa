import { type ChatOptions, type ChatStore, useCompactingChat } from "compacting-chat";
import { indexedDbStorage } from "compacting-chat/storage";
import { Chat } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import { type ReactElement, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { question, transcript } from "../fixtures.ts";
import { painted } from "./turn.ts";

export interface Opening extends Pick<ChatOptions, "compaction"> {
  /** With an id, the chat is kept in IndexedDB. */
  id?: string;
  messages?: number;
  /** Mounts the hook without `<Chat>`. */
  isHeadless?: boolean;
}

type State = ReturnType<ChatStore["getState"]>;

const root = createRoot(document.getElementById("root")!);
const storage = indexedDbStorage();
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

export async function open({ id, messages = 0, compaction, isHeadless }: Opening): Promise<void> {
  const initialMessages = transcript(messages).map(({ text, ...rest }) => ({
    ...rest,
    content: text,
  }));
  const options = { id, compaction, initialMessages, storage: id ? storage : undefined };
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

/** Resolves when the chat is painted and its writes have landed: a read queues behind them. */
export async function settle(): Promise<void> {
  await painted();
  await storage.list();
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

/** For each key from now on: milliseconds from the press until its text is laid out. */
export function watchKeys(): number[] {
  const delays: number[] = [];
  let pressedAt = 0;
  addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), true);
  addEventListener("input", () => {
    document.body.getBoundingClientRect();
    delays.push(performance.now() - pressedAt);
  });
  return delays;
}

/** JPEGs of 1,024 by 768 pixels, noisy enough to weigh what photographs do. */
export function photos(count: number): Promise<File[]> {
  const photo = async (_: unknown, index: number): Promise<File> => {
    const pixels = new ImageData(256, 192);
    pixels.data.set(pixels.data.map((_, at) => (at % 4 === 3 ? 255 : Math.random() * 256)));
    const canvas = new OffscreenCanvas(1024, 768);
    canvas.getContext("2d")!.drawImage(await createImageBitmap(pixels), 0, 0, 1024, 768);
    const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.5 });
    return new File([blob], `photo-${index}.jpg`);
  };
  return Promise.all(Array.from({ length: count }, photo));
}

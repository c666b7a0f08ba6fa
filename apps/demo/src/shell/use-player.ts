import type { ChatMessage, ChatStore } from "compacting-chat";
import { useEffect, useState } from "react";
import { LONG_CONVERSATION } from "../kitchen/questions.ts";
import { useSettings } from "./settings.ts";

const READING_MS = 1500;

export interface Player {
  isPlaying: boolean;
  toggle: () => void;
}

/** Asks the questions of a long conversation, one after another. */
export function usePlayer(store: ChatStore): Player {
  const [isPlaying, setIsPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return;
    const aborter = new AbortController();
    void play(store, aborter.signal).then(() => aborter.signal.aborted || setIsPlaying(false));
    return () => aborter.abort();
  }, [isPlaying, store]);
  return { isPlaying, toggle: () => setIsPlaying(!isPlaying) };
}

async function play(store: ChatStore, signal: AbortSignal): Promise<void> {
  for (const question of questionsLeft(store.getState().messages)) {
    if (signal.aborted) return;
    await store.getState().sendMessage(question);
    // A stop, an error or a request for approval hands the chat back to the person.
    const { error, messages } = store.getState();
    if (error || messages.at(-1)?.stopReason !== "end_turn") return;
    if (useSettings.getState().speed === "instant") continue;
    await new Promise((resolve) => setTimeout(resolve, READING_MS));
  }
}

/** Goes on from the question that was asked last, and starts again after the final one. */
function questionsLeft(messages: ChatMessage[]): string[] {
  const positions = messages
    .flatMap(({ role, content }) => (role === "user" ? content : []))
    .map((block) => (block.type === "text" ? LONG_CONVERSATION.indexOf(block.text) : -1));
  const last = positions.findLast((position) => position >= 0) ?? -1;
  return LONG_CONVERSATION.slice((last + 1) % LONG_CONVERSATION.length);
}

"use client";

import { useCallback, useSyncExternalStore } from "react";
import { findMessage, subscribeToMessage } from "./message-listeners.ts";
import type { ChatStore } from "../chat/state.ts";
import type { ChatMessage } from "../conversation/message.ts";

/** One message of the transcript, for a row that renders alone. */
export function useChatMessage(store: ChatStore, id: string): ChatMessage | undefined {
  return useSyncExternalStore(
    useCallback((listener) => subscribeToMessage(store, id, listener), [store, id]),
    () => findMessage(store.getState(), id),
    () => findMessage(store.getInitialState(), id),
  );
}

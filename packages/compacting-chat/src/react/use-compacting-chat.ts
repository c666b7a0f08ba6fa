"use client";

import { QueryClientContext } from "@tanstack/react-query";
import {
  useContext,
  useEffect,
  useInsertionEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
} from "react";
import type { ChatOptions, ToolInputs } from "../chat/options.ts";
import type { ChatStore } from "../chat/state.ts";
import { findChat } from "./registry.ts";
import { type CompactingChat, createTracker } from "./tracked.ts";

export type { CompactingChat };

/**
 * A chat with Claude that compacts in the background. Renders only for the fields it reads.
 * With `{ chat }`, it shows a chat from `createChat`, which keeps the options that it was made with.
 */
export function useCompactingChat<Tools extends ToolInputs = Record<string, never>>(
  given: ChatOptions<Tools> | { chat: ChatStore } = {},
): CompactingChat {
  const { chat: outside, ...options } = given as ChatOptions & { chat?: ChatStore };
  const { id, scope } = options;
  const queryClient = useContext(QueryClientContext);
  const shared = useMemo(
    () => (outside ? undefined : findChat(queryClient, options)),
    // oxlint-disable-next-line react/exhaustive-deps -- the other options are applied below
    [outside, queryClient, id, scope],
  );
  const store = outside ?? shared!.chat.store;
  const tracker = useMemo(() => createTracker(store), [store]);

  // Ahead of every other effect, so that a send from a child's effect has the newest options.
  useInsertionEffect(() => shared?.setOptions(tracker, options));
  useEffect(() => shared?.chat.applyOptions());
  const hasStorage = options.storage !== undefined;
  useEffect(() => shared?.retain(tracker), [shared, tracker, hasStorage]);

  const previous = useRef({ shared, scope });
  useEffect(() => {
    if (previous.current.scope !== scope) previous.current.shared?.leaveScope();
    previous.current = { shared, scope };
  }, [shared, scope]);

  return useSyncExternalStore(store.subscribe, tracker.getSnapshot, tracker.getServerSnapshot);
}

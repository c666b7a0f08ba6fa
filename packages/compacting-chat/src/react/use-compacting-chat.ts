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
import type { ChatOptions, ToolInputs } from "../client/options.ts";
import { configure, findChat, leaveScope, retain } from "../client/registry.ts";
import { type CompactingChat, createTracker } from "./tracked.ts";

export type { CompactingChat };

/** A chat with Claude that compacts in the background. Renders only for the fields it reads. */
export function useCompactingChat<Tools extends ToolInputs = Record<string, never>>(
  chatOptions: ChatOptions<Tools> = {},
): CompactingChat {
  const options = chatOptions as ChatOptions;
  const { id, scope, compaction, initialMessages } = options;
  const queryClient = useContext(QueryClientContext);
  // oxlint-disable-next-line react/exhaustive-deps -- the other options are applied below
  const chat = useMemo(() => findChat(queryClient, options), [queryClient, id, scope]);
  const { store } = chat.session;
  const tracker = useMemo(() => createTracker(store), [store]);

  // Ahead of every other effect, so that a send from a child's effect has the newest options.
  useInsertionEffect(() => configure(chat, tracker, options));
  const hasStorage = options.storage !== undefined;
  useEffect(() => retain(chat, tracker), [chat, tracker, hasStorage]);
  useEffect(() => chat.session.publish(), [chat, compaction?.atTokens, initialMessages?.length]);

  const previous = useRef(chat);
  useEffect(() => {
    if (previous.current.session.options.scope !== scope) leaveScope(previous.current);
    previous.current = chat;
  }, [chat, scope]);

  return useSyncExternalStore(store.subscribe, tracker.getSnapshot, tracker.getServerSnapshot);
}

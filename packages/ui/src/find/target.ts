"use client";
import type { ChatStore } from "compacting-chat";
import { createStore, type StoreApi, useStore } from "zustand";
import { useChatStore } from "../context.ts";

/** A message that the list is asked to scroll to. A new object asks again. */
export interface Target {
  id: string;
  /** The words to mark, for as long as this is the target. Without any, the row takes the focus. */
  query?: string;
}

type Targets = StoreApi<{ target?: Target }>;

// Kept by chat, since the find box and the list are parts that an app may place apart.
const targetsByChat = new WeakMap<ChatStore, Targets>();

function targetsOf(chat: ChatStore): Targets {
  let targets = targetsByChat.get(chat);
  if (!targets) targetsByChat.set(chat, (targets = createStore(() => ({}))));
  return targets;
}

export function setTarget(chat: ChatStore, target: Target | undefined): void {
  targetsOf(chat).setState({ target });
}

export function useTarget(): Target | undefined {
  return useStore(targetsOf(useChatStore()), ({ target }) => target);
}

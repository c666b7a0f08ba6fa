"use client";
import type { ChatState, ChatStore } from "compacting-chat";
import { type ComponentType, createContext, useContext } from "react";
import { useStore } from "zustand";
import { type ChatLabels, defaultLabels } from "./labels.ts";
import type { MarkdownElements } from "./markdown/elements.ts";
import type { ChatComponents, ToolFormProps } from "./props.ts";

export interface Settings {
  labels: ChatLabels;
  imageOrigins: readonly string[];
  components: ChatComponents;
  elements: MarkdownElements;
  forms: Record<string, ComponentType<ToolFormProps>>;
  showTimes: boolean;
  keepDrafts: boolean;
  /** In a `<Transcript>`, which has no chat to act on. */
  isReadOnly: boolean;
}

export const StoreContext = createContext<ChatStore | undefined>(undefined);
export const SettingsContext = createContext<Settings>({
  labels: defaultLabels,
  imageOrigins: [],
  components: {},
  elements: {},
  forms: {},
  showTimes: false,
  keepDrafts: true,
  isReadOnly: false,
});

export function useChatStore(): ChatStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error("compacting-chat-ui: render this component inside <ChatRoot>.");
  return store;
}

export function useChatState<T>(selector: (state: ChatState) => T): T {
  return useStore(useChatStore(), selector);
}

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

export function useLabels(): ChatLabels {
  return useSettings().labels;
}

export function isBusy({ status }: ChatState): boolean {
  return status === "submitted" || status === "streaming";
}

/** Whether the turn waits for an approval or an answer. */
export function waitsForPerson({ approvals, inputRequests }: ChatState): boolean {
  return approvals.length > 0 || inputRequests.length > 0;
}

const keys = new WeakMap<ChatStore, number>();
let nextKey = 0;

/** A React key, so that a scroll position or a drag never carries over to another chat. */
export function useChatKey(): number {
  return keyOf(useChatStore());
}

function keyOf(store: ChatStore): number {
  const key = keys.get(store) ?? nextKey++;
  keys.set(store, key);
  return key;
}

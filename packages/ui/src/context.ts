"use client";
import type { ChatMessage, ChatState, ChatStore, ToolCallState, ToolResult } from "compacting-chat";
import { type ComponentType, createContext, useContext } from "react";
import { useStore } from "zustand";
import { type ChatLabels, defaultLabels } from "./labels.ts";
import type { MarkdownElements } from "./markdown/elements.ts";

export interface MessageProps {
  /** One of `chat.messages`. */
  message: ChatMessage;
}

export interface CitationMark {
  /** The position in `text` where the cited passage ends. */
  offset: number;
  /** The source's number in the list below the reply. */
  number: number;
}

export interface MarkdownProps {
  /** The markdown. HTML in it is shown as text. */
  text: string;
  /** Closes the marks that are still open at the end of the text. */
  isStreaming?: boolean;
  /** The text ended early, as after Stop, so its open marks stay closed. */
  isCutOff?: boolean;
  /** In the order of their offsets. */
  citations?: CitationMark[];
}

export interface ToolCallProps {
  /** The call's id, which `approve` and `deny` take. */
  id: string;
  /** The tool's name. `labels.tools` can give it a title. */
  name: string;
  /** While the call is `preparing`, what has arrived so far. */
  input: unknown;
  /** How far the call has got. `awaiting` shows Approve and Deny. */
  status:
    | "preparing"
    | "pending"
    | "awaiting"
    | "needs-input"
    | "running"
    | "done"
    | "failed"
    | "denied"
    | "unanswered"
    | "unknown";
  /** What the tool answered, once it has. */
  result?: ToolResult;
  /** What the tool last reported, while it runs. */
  progress?: ToolCallState["progress"];
}

export interface ToolFormProps extends Pick<ToolCallProps, "id" | "name" | "input"> {
  /** Gives the call its result: text, content blocks or any JSON value. */
  answer: (value: unknown) => void;
  /** Tells the model that the person declined. */
  skip: () => void;
}

export interface MessageActionsProps extends MessageProps {
  /** Replaces this message's metadata. */
  setMetadata: (metadata: ChatMessage["metadata"]) => void;
}

export interface ChatComponents {
  Message?: ComponentType<MessageProps>;
  Markdown?: ComponentType<MarkdownProps>;
  ToolCall?: ComponentType<ToolCallProps>;
  /** Your own buttons, after those of a question or a finished reply. */
  MessageActions?: ComponentType<MessageActionsProps>;
}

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

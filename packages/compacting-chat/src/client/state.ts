import type { StoreApi } from "zustand/vanilla";
import type { Approval, ChatMessage, QueuedMessage } from "../conversation/message.ts";
import type { Ticket } from "../conversation/records.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { Block, SealedSummary, Usage } from "../protocol/wire.ts";
import type { Retry } from "./options.ts";

export type ChatStatus = "ready" | "submitted" | "streaming" | "error";

export interface CompactionState {
  status: "idle" | "running" | "failed";
  /** The last message that the summary in use covers. */
  throughId?: string;
  /** The text of the summary in use, where the route reveals it. */
  summary?: string;
  /** The last message that the running compaction will cover. */
  pendingThroughId?: string;
  /** A turn or `switchSetup` waits for the running compaction. */
  isBlocking?: boolean;
  error?: ChatError;
}

export interface ContextState {
  /** The size of the next request's prompt. */
  tokens: number;
  atTokens: number;
  /** True until a reply has measured it, as just after a swap. */
  isEstimate: boolean;
}

export interface ChatState {
  /** The active branch, streaming reply included. */
  messages: ChatMessage[];
  messageIds: string[];
  status: ChatStatus;
  error: ChatError | undefined;
  /** Set while a failed request for a reply waits for its next attempt. */
  retrying: Retry | undefined;
  compaction: CompactionState;
  context: ContextState;
  /** Tokens billed so far, summaries included. */
  usage: Usage;
  queue: QueuedMessage[];
  approvals: Approval[];
  setup: string | undefined;
  isHydrating: boolean;
  /** Set while the chat cannot be loaded or saved. */
  storageError: ChatError | undefined;
}

export interface MessageInput {
  text?: string;
  files?: Iterable<File>;
}

/** One message of what the next request carries. Sealed ones have no readable content. */
export interface HistoryItem {
  role: "summary" | "operator" | "user" | "assistant";
  /** The message of the transcript that it belongs to or follows. */
  messageId: string | undefined;
  content: Block[];
  tokens: number;
}

/** No action rejects: failures go to `error`. A promise resolves when its turn ends or pauses. */
export interface ChatActions {
  sendMessage: (message: string | (MessageInput & { id?: string })) => Promise<void>;
  stop: () => void;
  /** Takes up a turn that failed, was stopped or was cut off by a reload. */
  retry: () => Promise<void>;
  /** Default: the reply to the last question. */
  regenerate: (id?: string) => Promise<void>;
  /** Keeps the message's files unless `files` is given. */
  edit: (id: string, message: string | MessageInput) => Promise<void>;
  switchBranch: (id: string) => void;
  /** Empties the chat, in storage too. */
  clear: () => Promise<void>;
  cancelQueued: (id: string) => void;
  /** Sends what was left in the queue by a stop, an error or a reload. */
  resumeQueue: () => Promise<void>;
  approve: (id: string) => Promise<void>;
  deny: (id: string, reason?: string) => Promise<void>;
  compact: (options?: { keepTurns?: number }) => Promise<void>;
  /** Resolves to whether the setup was switched. */
  switchSetup: (name: string) => Promise<boolean>;
  /** The whole chat as JSON: branches, summaries and queue. */
  exportChat: () => string;
  /** Fills an empty chat from what `exportChat` gave. */
  importChat: (json: string | Blob) => Promise<void>;
  getHistory: () => HistoryItem[];
}

export interface StoreState extends ChatState, ChatActions {
  /** The swap: from now on requests carry the summary in place of what the ticket names. */
  applyCompaction: (ticket: Ticket, summary: SealedSummary) => void;
}

/** A zustand store. Change it through its actions. */
export type ChatStore = Pick<StoreApi<StoreState>, "getState" | "getInitialState" | "subscribe">;

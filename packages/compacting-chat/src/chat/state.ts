import type { StoreApi } from "zustand/vanilla";
import type { Approval, ChatMessage, Metadata, QueuedMessage } from "../conversation/message.ts";
import type { SummaryRange } from "../conversation/records.ts";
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
  /** How much of the next request's prompt counts towards `atTokens`. */
  tokens: number;
  /** Attached files that are in the prompt too, and do not count yet. */
  fileTokens?: number;
  atTokens: number;
  /** True until a reply has measured it, as just after a swap. */
  isEstimate: boolean;
}

export interface PendingSetup {
  name: string | undefined;
  /** It waits for a turn or an approval, its summary is being written, or it needs `retry()`. */
  status: "waiting" | "running" | "failed";
}

export interface ChatState {
  id: string | undefined;
  scope: string | undefined;
  /** The branch in view, streaming reply included. */
  messages: ChatMessage[];
  messageIds: string[];
  /** Storage holds earlier messages, or other versions of the first one. See `loadOlder`. */
  hasOlder: boolean;
  status: ChatStatus;
  /** Why the last turn or action failed. A turn that can be retried comes first. */
  error: ChatError | undefined;
  /** Why the last action was refused, as for a bad file. It changed nothing. */
  inputError: ChatError | undefined;
  /** Set while a failed request for a reply waits for its next attempt. */
  retrying: Retry | undefined;
  compaction: CompactionState;
  context: ContextState;
  /** Tokens billed so far, summaries included. */
  usage: Usage;
  queue: QueuedMessage[];
  approvals: Approval[];
  /** Calls of `"ask-user"` tools that wait for `answer`. */
  inputRequests: Approval[];
  setup: string | undefined;
  /** A `switchSetup` that has not taken effect. */
  pendingSetup: PendingSetup | undefined;
  isHydrating: boolean;
  /** Set while the chat cannot be loaded or saved. */
  storageError: ChatError | undefined;
}

export interface MessageInput {
  text?: string;
  files?: Iterable<File>;
  /** Blocks of the API, sent after the files and before the text. */
  content?: Block[];
  /** For the model and not the screen, such as the page that the person is on. */
  hiddenContext?: string;
  /** Any JSON value. The model never gets it. */
  metadata?: Metadata;
}

export interface EditInput extends MessageInput {
  /** Positions in the message's `content` of the files to keep. Default: all, unless you give new ones. */
  keepFiles?: number[];
}

/** One message of what the next request carries. Sealed ones have no readable content. */
export interface HistoryItem {
  role: "summary" | "operator" | "user" | "assistant";
  /** The message of the transcript that it belongs to or follows. */
  messageId: string | undefined;
  content: Block[];
  tokens: number;
}

/** JSON: text, or a `Blob` where that is more than a string can hold. */
export type ExportedChat = string | Blob;

/** Failures go to `error` and reject nothing. A promise resolves when its turn ends or pauses. */
export interface ChatActions {
  sendMessage: (message: string | (MessageInput & { id?: string })) => Promise<void>;
  stop: () => void;
  /** Takes up a turn or a switch of setup that failed, was stopped or was cut off. */
  retry: () => Promise<void>;
  /** Default: the reply to the last question. */
  regenerate: (id?: string) => Promise<void>;
  /** What is not given stays as it was: files, hidden context and metadata. */
  edit: (id: string, message: string | EditInput) => Promise<void>;
  switchBranch: (id: string) => void;
  /** Replaces a message's metadata, as with a vote or a label. */
  setMetadata: (id: string, metadata: Metadata) => void;
  /** Empties the chat, in storage too. */
  clear: () => Promise<void>;
  cancelQueued: (id: string) => void;
  /** Sends what was left in the queue by a stop, an error, an edit or a reload. */
  resumeQueue: () => Promise<void>;
  approve: (id: string) => Promise<void>;
  deny: (id: string, reason?: string) => Promise<void>;
  /** Gives an `"ask-user"` call its result: text, content blocks or any JSON value. */
  answer: (id: string, value: unknown) => Promise<void>;
  compact: (options?: { keepTurns?: number }) => Promise<void>;
  /** Resolves to whether the setup was switched. */
  switchSetup: (name: string) => Promise<boolean>;
  /** Resolves to the error that sending this file would give, if any. */
  checkFile: (file: File) => Promise<ChatError | undefined>;
  /** Reads what other devices have added. */
  refresh: () => Promise<void>;
  /** Resolves when everything is saved, or saving has failed. */
  flush: () => Promise<void>;
  /** Adds earlier messages from storage to the start of `messages`. */
  loadOlder: () => Promise<void>;
  /** The block with its bytes, if its `source.type` is `"stored"`. Rejects if they cannot be fetched. */
  loadFile: (block: Block) => Promise<Block>;
  /**
   * The messages of this branch that hold every word of the query, oldest first. It loads all
   * older messages first, and rejects if it cannot or if `signal` aborts.
   */
  search: (query: string, options?: { signal?: AbortSignal }) => Promise<ChatMessage[]>;
  /** The whole chat. Await it: older records may have to be loaded. It rejects if they cannot be. */
  exportChat: () => ExportedChat | Promise<ExportedChat>;
  /** Fills an empty chat from what `exportChat` gave. */
  importChat: (json: ExportedChat) => Promise<void>;
  getHistory: () => HistoryItem[];
}

export interface StoreState extends ChatState, ChatActions {
  /** The swap: from now on requests carry the summary in place of the range. */
  applyCompaction: (range: SummaryRange, summary: SealedSummary) => void;
}

/** A zustand store. Change it through its actions. */
export type ChatStore = Pick<StoreApi<StoreState>, "getState" | "getInitialState" | "subscribe">;

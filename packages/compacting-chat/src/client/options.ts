import type { ChatMessage, InitialMessage } from "../conversation/message.ts";
import type { ChatRecord, LeftOutReason } from "../conversation/records.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { Usage } from "../protocol/wire.ts";

/** Maps each browser tool's name to the type of its input. */
export type ToolInputs = Record<string, unknown>;

/** Returns text, content blocks or any JSON value. What it throws goes to the model as an error. */
export type BrowserTool<Input> = (
  input: Input,
  call: { id: string; signal: AbortSignal },
) => unknown;

export interface ChatKey {
  id: string;
  scope?: string;
}

/** An append-only log for each chat. Records may come back in any order, and more than once. */
export interface ChatStorage {
  /** Tells apart two storages on one origin that hold the same chat ids. */
  name?: string;
  /** It goes by `scope`, not by who is signed in, so a chat may save after its user has left. */
  isLocal?: boolean;
  load(chat: ChatKey): Promise<unknown[]>;
  append(chat: ChatKey, records: ChatRecord[]): Promise<void>;
  delete(chat: ChatKey): Promise<void>;
}

export type ChatEvent =
  /** `thinkingBlocks` counts those that the request carries. */
  | { type: "reply-started"; messageId: string; thinkingBlocks: number }
  /** Follows every `reply-started`, however the reply ended. */
  | { type: "reply-ended"; messageId: string; usage?: Usage; contextTokens?: number }
  | { type: "compaction-started"; throughId?: string; tokens: number }
  | { type: "compaction-applied"; throughId?: string; tokensBefore: number; tokensAfter: number }
  /** The summary does not fit the branch now shown, or another tab wrote one meanwhile. */
  | { type: "compaction-discarded" }
  | { type: "compaction-failed"; error: ChatError }
  | {
      type: "thinking-dropped";
      messageId: string;
      blockIndex: number;
      reason: string;
      cause?: string;
    }
  /** `messageId` is the message itself, or the last one that a lost summary covered. */
  | { type: "left-out"; messageId?: string; reason: LeftOutReason }
  | ({ type: "retrying"; request: "reply" | "summary" } & Retry)
  | { type: "storage-failed"; error: ChatError };

export interface Retry {
  /** The attempt that is about to be made, from 2 to 4. */
  attempt: number;
  delayMs: number;
  error: ChatError;
}

type Fresh<T> = T | (() => T | Promise<T>);

export interface ChatOptions<Tools extends ToolInputs = Record<string, never>> {
  /** Hooks with one id share one chat. Default: a chat of the hook's own. */
  id?: string;
  /** The signed-in user's key. Two scopes share nothing in memory or storage. */
  scope?: string;
  /** Default: `"/api/chat"`. */
  api?: string;
  headers?: Fresh<HeadersInit>;
  /** Reaches the route's option functions as `body`. */
  body?: Fresh<Record<string, unknown>>;
  credentials?: RequestCredentials;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  compaction?: {
    /** Default: 100,000, or half the model's window if that is less. */
    atTokens?: number;
    /** Recent turns to keep word for word. Default: 2. */
    keepTurns?: number;
    /** Compact past `atTokens` without being asked. Default: true. */
    auto?: boolean;
  };
  tools?: { [Name in keyof Tools]: BrowserTool<Tools[Name]> };
  /** Model calls in one turn. Default: 25. */
  maxSteps?: number;
  /** Least milliseconds between two paints of a streaming reply. Default: 48. */
  throttle?: number;
  /** Used when the chat is created and storage holds nothing for it. */
  initialMessages?: InitialMessage[];
  initialSetup?: string;
  /** Needs an `id`. */
  storage?: ChatStorage;
  /** A turn ended with a finished reply. */
  onFinish?: (message: ChatMessage) => void;
  onError?: (error: ChatError) => void;
  onEvent?: (event: ChatEvent) => void;
}

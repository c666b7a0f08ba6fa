import type {
  ChatMessage,
  InitialMessage,
  LeftOut,
  ToolProgress,
} from "../conversation/message.ts";
import type { ConvertFile } from "../files/convert-file.ts";
import { ChatError } from "../protocol/errors.ts";
import type { Usage } from "../protocol/wire.ts";
import type { ChatStorage } from "../storage/types.ts";

/** Maps each browser tool's name to the type of its input. */
export type ToolInputs = Record<string, unknown>;

export interface BrowserToolCall {
  id: string;
  /** Aborts when the person stops the turn. */
  signal: AbortSignal;
  /** Shows how far the tool has come, in the call's `progress`. */
  reportProgress: (progress: ToolProgress) => void;
  /** Keeps a JSON value for the page, in the result's `data`. The model never gets it. */
  setData: (data: unknown) => void;
}

/** Returns text, content blocks or any JSON value. What it throws goes to the model as an error. */
export type BrowserTool<Input> = (input: Input, call: BrowserToolCall) => unknown;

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
  | ({ type: "left-out"; messageId?: string } & LeftOut)
  | ({ type: "retrying"; request: "reply" | "summary" } & Retry)
  | { type: "storage-failed"; error: ChatError };

export interface Retry {
  /** The attempt that is about to be made, from 2 on. */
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
  /** A function runs in the browser. With `"ask-user"`, the call waits in `inputRequests`. */
  tools?: { [Name in keyof Tools]: BrowserTool<Tools[Name]> | "ask-user" };
  /** Turns a file that the library does not read into text or blocks. */
  convertFile?: ConvertFile;
  /** Model calls in one turn. Default: 25. */
  maxSteps?: number;
  /** The least milliseconds between two renders of a streaming reply. Default: 48. */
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

export type Emit = (event: ChatEvent) => void;

/** A limit that is not a number would be no limit at all. */
export function checkLimits({ maxSteps, compaction }: ChatOptions): void {
  const { atTokens, keepTurns } = compaction ?? {};
  for (const [name, value] of Object.entries({ maxSteps, atTokens, keepTurns })) {
    const least = name === "keepTurns" ? 0 : 1;
    const given = value ?? least;
    if (typeof given !== "number" || !(given >= least)) {
      throw new ChatError("misconfigured", `Set \`${name}\` to a number, ${least} or more.`);
    }
  }
}

/** An app's callback that throws must not break off the chat's own work. */
export function callSafely<Args extends unknown[]>(
  callback: ((...args: Args) => void) | undefined,
  ...args: Args
): void {
  try {
    callback?.(...args);
  } catch (error) {
    console.error(error);
  }
}

import { ChatError } from "../protocol/errors.ts";
import type { Lease } from "./memory-budget.ts";
import type { ChatContext, ChatHandlerOptions } from "./options.ts";
import type { Runs } from "./runs/run.ts";
import type { Seals } from "./seals.ts";

/** An admitted request: what every step of serving it needs. */
export interface Call {
  options: ChatHandlerOptions;
  context: ChatContext;
  seals: Seals;
  runs: Runs;
  /** How many streams that follow chats each user has open on this instance. */
  watching: Map<string, number>;
  maxBytes: number;
  /** The messages of this model call come from the database, which therefore holds the chat. */
  isStored?: boolean;
  /** Aborts when the browser disconnects, which does not stop a run. */
  signal: AbortSignal;
  report: (error: ChatError) => void;
  lease: Lease;
  /** For work that outlives the response. It keeps the host alive, and the request counted. */
  waitUntil: (work: Promise<unknown>) => void;
}

/** What the browser may be told about a failure. */
export function masked(thrown: unknown): ChatError {
  if (thrown instanceof ChatError) return thrown;
  return new ChatError("server-error", "The chat route failed. Its log says why.", {}, thrown);
}

import { ChatError } from "../../protocol/errors.ts";
import { applyEvent, NEW_RUN, type RunEvent, type RunState } from "../../protocol/run.ts";
import type { FailureEvent, FinalEvent, RouteEvent } from "../../protocol/wire.ts";
import type { StoredRequest } from "../chats/store.ts";

/** How long the seal of a call is valid, and so how long it must be known that the call has run. */
export const CALL_LIFETIME_MS = 24 * 3_600_000;

export type Emit = (event: RouteEvent) => void;

/** Does the work of a run. The last event that it emits is a final one. */
export type Producer = (emit: Emit, signal: AbortSignal) => Promise<void>;

export type RunKind = "reply" | "summary" | "tool";

export interface RunKey {
  userId: string;
  chatId: string;
  runId: string;
}

/** A run as its readers see it. */
export interface RunFeed {
  readonly state: RunState;
  /** Calls the listener after each change to `state`. Returns a function that unsubscribes. */
  subscribe(listener: (event: RunEvent) => void): () => void;
}

/** The right to do the work of a run. */
export interface Claim {
  run: Run;
  /** Keeps the result, and then tells the readers. If it rejects, they hear of a failure. */
  finish(final: FinalEvent): Promise<void>;
  /** The request was refused before any work began, so its id is free again. */
  release(): Promise<void>;
}

/** Where a route keeps its runs: in its memory, or in a database. */
export interface Runs {
  /** Succeeds once for each key. Later callers get undefined. */
  claim(key: RunKey, kind: RunKind, stored?: StoredRequest): Promise<Claim | undefined>;
  find(key: RunKey): Promise<RunFeed | undefined>;
  /** An unknown key is remembered as stopped, since a cancel can overtake its post. */
  cancel(key: RunKey): Promise<void>;
}

export const STOPPED = failure(new ChatError("stopped", "The run was stopped."));
export const INTERRUPTED = failure(new ChatError("interrupted", "The run was interrupted."));

export const UNKNOWN_OUTCOME: FinalEvent = {
  type: "outcome",
  content: "The tool was started, and its outcome is not known.",
  isUnknown: true,
};

export function failure(error: ChatError): FailureEvent {
  return { type: "error", error: error.toJSON() };
}

/** How a run ends when the process that was doing it is gone. */
export function finalOfDeadRun(kind: RunKind): FinalEvent {
  return kind === "tool" ? UNKNOWN_OUTCOME : INTERRUPTED;
}

export function nameOfRun({ userId, chatId, runId }: RunKey): string {
  return JSON.stringify([userId, chatId, runId]);
}

export class Run implements RunFeed {
  readonly #ending = Promise.withResolvers<FinalEvent>();
  state: RunState = NEW_RUN;
  /**
   * The first final event given to `end`. Other requests reach the one that does the work through
   * this promise, because workerd forbids them to touch its signals, timers and streams.
   */
  readonly ending: Promise<FinalEvent> = this.#ending.promise;
  isEnding = false;
  readonly #listeners = new Set<(event: RunEvent) => void>();

  static endedWith(final: FinalEvent): Run {
    const run = new Run();
    run.publish(final);
    return run;
  }

  get hasReaders(): boolean {
    return this.#listeners.size > 0;
  }

  subscribe(listener: (event: RunEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  publish(event: RunEvent): void {
    if (this.state.final) return;
    this.state = applyEvent(this.state, event);
    for (const listener of this.#listeners) listener(event);
  }

  /** Ends the work. Readers hear of it once the result is kept. */
  end(final: FinalEvent): void {
    this.isEnding = true;
    this.#ending.resolve(final);
  }
}

import { ChatError, errorOf } from "../../protocol/errors.ts";
import { applyEvent, type RunState } from "../../protocol/run.ts";
import { backOff, MAX_ATTEMPTS, type OnWait } from "./backoff.ts";
import type { StartRequest, Transport } from "./transport.ts";

/** About 15 seconds, which outlasts the route's patience with a reply that nobody reads. */
const MAX_REJOIN_ATTEMPTS = 6;

export interface RunToFollow {
  runId: string;
  /** Left out for a run that was started earlier. */
  request?: StartRequest;
  /** Every instance of the route knows of every run, since they share a database. */
  areRunsShared?: boolean;
  /** What is known of it so far. */
  state: RunState;
  onState?: (state: RunState) => void;
  onWait: OnWait;
}

/**
 * Resolves to a run's last state, over as many connections as that takes. A run that was refused,
 * or that the route does not know, ends in an error like any other. This rejects when the route
 * cannot be reached, and then the run may still be going on.
 */
export async function followRun(
  transport: Transport,
  { runId, request, areRunsShared, state, onState, onWait }: RunToFollow,
  signal: AbortSignal,
): Promise<RunState & { wasTurnedDown?: boolean }> {
  let run = state;
  let toStart = request;
  let attempt = 1;

  for (;;) {
    const wasStart = toStart !== undefined;
    try {
      const events = toStart ? transport.start(toStart, signal) : transport.rejoin(runId, signal);
      for await (const event of events) {
        signal.throwIfAborted();
        toStart = undefined;
        // The route still has the run, so this was no failed attempt.
        if (event.type === "patch") attempt = 1;
        run = applyEvent(run, event);
        onState?.(run);
      }
      signal.throwIfAborted();
      return run;
    } catch (thrown) {
      signal.throwIfAborted();
      const error = thrown as ChatError;
      // A tool call that is refused now may have been started by an earlier post.
      const mayHaveRun = toStart?.kind === "tool" && attempt > 1;
      const wasTurnedDown = toStart !== undefined && !mayHaveRun && startsNothing(error);
      if (wasTurnedDown || error.code === "run-not-found") {
        return { ...applyEvent(run, { type: "error", error }), wasTurnedDown };
      }
      // A stream that breaks for the first time is rejoined at once, and nobody notices.
      if (wasStart && !toStart) continue;
      // Posted again to an instance that does not know it, a tool call would run a second time.
      if (toStart?.kind === "tool" && !areRunsShared) toStart = undefined;
      if (++attempt > (toStart ? MAX_ATTEMPTS : MAX_REJOIN_ATTEMPTS)) throw error;
      await backOff(error, attempt, onWait, signal);
    }
  }
}

/** Whether the request certainly started nothing. After a lost connection or a 5xx, it may have. */
function startsNothing({ retryable, code, details }: ChatError): boolean {
  return !retryable || code === "interrupted" || (details.status ?? 500) < 500;
}

export function failureOf({ final }: RunState): ChatError | undefined {
  return final?.type === "error" ? errorOf(final.error) : undefined;
}

export function refusalOf({ final }: RunState, message: string): ChatError {
  const stopDetails = final?.type === "end" ? final.stopDetails : undefined;
  return new ChatError("refusal", message, { stopDetails });
}

import { largestOf } from "../../conversation/blame.ts";
import { type Prompt, promptForNextTurn } from "../../conversation/prompt.ts";
import type { Summary } from "../../conversation/records.ts";
import { stopReasonOf } from "../../conversation/run-records.ts";
import { recordsOfSummary } from "../../conversation/summary-request.ts";
import { type ChatError, isOverflow } from "../../protocol/errors.ts";
import type { RunState } from "../../protocol/run.ts";
import { loadWhile } from "../load-older.ts";
import { createRecovery, leaveOut } from "../recovery.ts";
import type { OnWait } from "../transport/backoff.ts";
import type { Goal } from "./goals.ts";
import { nextSnapshot, type Snapshot, startedSnapshot } from "./snapshot.ts";
import {
  errorIn,
  followSummary,
  type RetryHints,
  type SummaryContext,
  wasPaidFor,
} from "./summary-run.ts";

/** Works towards one goal, request by request. */
export interface Summarizer {
  /** Undefined when there is nothing more to ask for. */
  takeSnapshot: () => Snapshot | undefined;
  /** Resolves to undefined after a failure that another snapshot may get past. */
  requestSummary: (snapshot: Snapshot) => Promise<Summary | undefined>;
}

export interface Job {
  goal: Goal;
  signal: AbortSignal;
  onWait: OnWait;
  /** The chat cannot go on without this summary. */
  isForOverflow: boolean;
  /** The most tokens that one request should cover. A paid failure lowers it. */
  rangeLimit: { get: () => number; set: (tokens: number) => void };
}

export function createSummarizer(context: SummaryContext, job: Job): Summarizer {
  const { store } = context;
  const { goal, signal, onWait, rangeLimit } = job;
  const hints: RetryHints = {};
  let recovery = createRecovery(context, onWait, signal, goal.setAside);
  let lastSummaryId: string | undefined;
  let mostMessages = Infinity;
  let hasGivenUp = false;

  function getPrompt(): Prompt {
    const { log } = store.getState();
    return promptForNextTurn(log, log.nodes.get(goal.tipId), recovery.getSetAside());
  }

  function takeSnapshot(): Snapshot | undefined {
    if (signal.aborted || hasGivenUp) return undefined;
    const started = startedSnapshot(store.getState().log);
    if (started) return started;
    const prompt = getPrompt();
    // Should the last summary not be taken up, another step would pay for the same range again.
    if (prompt.needsOlder || (lastSummaryId && prompt.summary?.id !== lastSummaryId)) return;
    return nextSnapshot(store.getState(), prompt, goal, {
      messages: mostMessages,
      tokens: rangeLimit.get(),
    });
  }

  async function requestSummary(snapshot: Snapshot): Promise<Summary | undefined> {
    const state = await followSummary(context, snapshot, { hints, onWait }, signal);
    const records = recordsOfSummary(snapshot.run, state);
    const summary = records.find((record) => record.kind === "summary");
    store.endRun(
      snapshot.run.id,
      records.filter((record) => record !== summary),
    );
    if (!summary) return recover(snapshot, state).then(() => undefined);
    if (!snapshot.isStarted) lastSummaryId = summary.id;
    recovery = createRecovery(context, onWait, signal, recovery.getSetAside());
    return summary;
  }

  /** Prepares the next attempt, or throws if there is none worth making. */
  async function recover(snapshot: Snapshot, state: RunState): Promise<void> {
    const stopReason = stopReasonOf(state);
    if (stopReason === "max_tokens" && !hints.moreRoom) return void (hints.moreRoom = true);
    if (stopReason === "tool_use" && !hints.noTools) return void (hints.noTools = true);
    const error = errorIn(state);
    // An earlier page's run is gone, or was for another range. This page has yet to ask.
    if (snapshot.isStarted && error.code !== "stopped") return;

    // A part that the model refuses to summarise must not block the chat for good.
    if (isOverflow(error) || (error.code === "refusal" && job.isForOverflow)) {
      return narrow(snapshot, error);
    }
    if (wasPaidFor(error, state)) {
      // What was cut off once, as by a host's time limit, would be cut off again.
      if (!snapshot.isDivisible) throw error;
      rangeLimit.set(snapshot.tokens! / 2);
    }
    await recovery.recover(error, snapshot.prompt);
    await loadWhile(context, () => getPrompt().needsOlder === true, signal);
  }

  /** Halves the range. The shortest range loses its largest part, if a turn is waiting for it. */
  function narrow({ prompt, isDivisible }: Snapshot, error: ChatError): void {
    store.learnLimits(error);
    if (isDivisible) mostMessages = prompt.messages.length / 2;
    else if (!store.getState().compacting?.isBlocking) throw error;
    else if (leaveOut(context, largestOf(prompt.messages, error))) hasGivenUp = true;
    else throw error;
  }

  return { takeSnapshot, requestSummary };
}

import { nanoid } from "nanoid";
import { largestOf } from "../../conversation/blame.ts";
import { cutsUpTo, stepWithin } from "../../conversation/cut.ts";
import { nextTime, openSummaryRun } from "../../conversation/log.ts";
import { lastNodeOf } from "../../conversation/prompt-messages.ts";
import { type Prompt, promptForNextTurn, promptOfSummary } from "../../conversation/prompt.ts";
import type { Summary, SummaryRun } from "../../conversation/records.ts";
import { recordsOfSummary, stopReasonOf } from "../../conversation/run-records.ts";
import { measure, totalOf } from "../../conversation/size.ts";
import { leftOutIdsOf } from "../../conversation/thinking.ts";
import { usageOfRun } from "../../conversation/usage.ts";
import { onAbort } from "../../protocol/async.ts";
import { ChatError, isOverflow } from "../../protocol/errors.ts";
import { NEW_RUN, type RunState } from "../../protocol/run.ts";
import type { ModelRequest } from "../../protocol/wire.ts";
import type { ChatContext } from "../context.ts";
import { loadWhile } from "../load-older.ts";
import { modelRequest } from "../model-request.ts";
import { createRecovery, leaveOut, noteDrops } from "../recovery.ts";
import { limitsOf, routeOf } from "../store/data.ts";
import type { OnWait } from "../transport/backoff.ts";
import { failureOf, followRun, refusalOf } from "../transport/follow-run.ts";
import type { Goal } from "./goals.ts";

/** One request's worth of a goal. */
export interface Snapshot {
  run: SummaryRun;
  /** The summary to fold in, and the messages of the range. */
  prompt: Prompt;
  throughMessageId: string | undefined;
  /** The size of its messages. */
  tokens?: number;
  /** Whether a shorter range is possible. */
  isDivisible?: boolean;
  /** Its run was started earlier, by a page that was reloaded or by another device. */
  isStarted?: boolean;
}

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

type Context = Pick<ChatContext, "store" | "transport" | "emit" | "getPersistence">;

export function createSummarizer(context: Context, job: Job): Summarizer {
  const { store, transport, getPersistence } = context;
  const { goal, signal, onWait, rangeLimit } = job;
  const hints: Pick<ModelRequest, "moreRoom" | "noTools"> = {};
  let recovery = createRecovery(context, onWait, signal, goal.setAside);
  let lastSummaryId: string | undefined;
  let mostMessages = Infinity;
  let hasGivenUp = false;

  function getPrompt(): Prompt {
    const { log } = store.getState();
    return promptForNextTurn(log, log.nodes.get(goal.tipId), recovery.getSetAside());
  }

  function takeSnapshot(): Snapshot | undefined {
    const data = store.getState();
    const { log } = data;
    if (signal.aborted || hasGivenUp) return undefined;
    const open = openSummaryRun(log);
    if (open) {
      const throughMessageId = log.nodes.get(open.range.throughId)?.messageId;
      return { run: open, prompt: promptOfSummary(log, open), throughMessageId, isStarted: true };
    }

    const prompt = getPrompt();
    // Should the last summary not be taken up, another step would pay for the same range again.
    if (prompt.needsOlder || (lastSummaryId && prompt.summary?.id !== lastSummaryId)) return;
    const goalDepth = log.nodes.get(goal.goalId)?.depth ?? -1;
    const end = prompt.messages.findLastIndex((each) => lastNodeOf(each).depth <= goalDepth) + 1;
    const cuts = cutsUpTo(prompt.messages, end);
    if (cuts.length === 0) return undefined;

    const size = measure(prompt, routeOf(data).setupTokens);
    const allowed = cuts.filter((cut, index) => cut <= mostMessages || index === 0);
    const cut = stepWithin(allowed, size, limitsOf(data), rangeLimit.get());
    const messages = prompt.messages.slice(0, cut);
    const last = lastNodeOf(messages.at(-1)!);
    const range = {
      throughId: last.record.id,
      at: nextTime(log),
      setup: log.nodes.get(goal.tipId)?.record.setup,
      foldedId: prompt.summary?.id,
      foldedKeepsThinking: prompt.keepsThinking,
      setAside: prompt.setAside.length > 0 ? prompt.setAside : undefined,
      leftOutIds: leftOutIdsOf(log, last, prompt.summary?.id),
    };
    return {
      run: { id: nanoid(), tipId: goal.tipId, goalId: goal.goalId, range },
      prompt: { ...prompt, messages },
      throughMessageId: last.messageId,
      tokens: totalOf(size.sizes.slice(0, cut)).tokens,
      isDivisible: cut > cuts[0]!,
    };
  }

  async function requestSummary(snapshot: Snapshot): Promise<Summary | undefined> {
    const state = await follow(snapshot);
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

  async function follow({ run, prompt, isStarted }: Snapshot): Promise<RunState> {
    const { id: runId, tipId, range } = run;
    let latest = NEW_RUN;
    function onState(state: RunState): void {
      if (state.drops !== latest.drops) noteDrops(context, tipId, state.drops);
      if (!signal.aborted) store.updateRun(runId, (latest = state));
    }
    function cancel(): void {
      transport.cancel(runId);
      store.endRun(runId, recordsOfSummary(run, { ...latest, final: undefined }));
    }

    return onAbort(signal, cancel, async () => {
      if (!isStarted) store.record({ kind: "compacting", run });
      const fields = { kind: "summary", runId, setup: range.setup, ...hints } as const;
      const request = isStarted
        ? undefined
        : await modelRequest(getPersistence(), fields, prompt, signal);
      return followRun(transport, { runId, request, state: NEW_RUN, onState, onWait }, signal);
    });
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

/** Whether a failure that is worth retrying came after the API had begun to work. */
function wasPaidFor({ code, retryable }: ChatError, state: RunState): boolean {
  const ranOutOfTime = state.accepted !== undefined && (code === "timeout" || code === "network");
  return retryable && (ranOutOfTime || usageOfRun(state) !== undefined);
}

/** Why a run that has ended holds no summary. */
function errorIn(state: RunState): ChatError {
  const failure = failureOf(state);
  if (failure?.code === "run-not-found" || (failure?.code === "interrupted" && state.accepted)) {
    return new ChatError("network", "The summary was cut off.");
  }
  if (failure) return failure;
  const stopReason = stopReasonOf(state);
  if (stopReason === "model_context_window_exceeded") {
    return new ChatError("context-overflow", "The conversation is too long to summarize.");
  }
  return stopReason === "refusal"
    ? refusalOf(state, "The model declined to summarize this conversation.")
    : new ChatError("no-summary", `The model wrote no summary (${stopReason}).`);
}

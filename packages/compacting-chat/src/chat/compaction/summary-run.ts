import { stopReasonOf } from "../../conversation/run-records.ts";
import { recordsOfSummary } from "../../conversation/summary-request.ts";
import { usageOfRun } from "../../conversation/usage.ts";
import { onAbort } from "../../protocol/async.ts";
import { ChatError } from "../../protocol/errors.ts";
import { NEW_RUN, type RunState } from "../../protocol/run.ts";
import type { ModelRequest } from "../../protocol/wire.ts";
import type { ChatContext } from "../context.ts";
import { modelRequest } from "../model-request.ts";
import { noteDrops } from "../recovery.ts";
import type { OnWait } from "../transport/backoff.ts";
import { failureOf, followRun, refusalOf } from "../transport/follow-run.ts";
import type { Snapshot } from "./snapshot.ts";

export type SummaryContext = Pick<ChatContext, "store" | "transport" | "emit" | "getPersistence">;
/** What a request should do differently from the last, which gave no summary. */
export type RetryHints = Pick<ModelRequest, "moreRoom" | "noTools">;

/** Starts or rejoins a snapshot's run, and resolves to its last state. An abort cancels the run. */
export async function followSummary(
  context: SummaryContext,
  { run, prompt, isStarted }: Snapshot,
  { hints, onWait }: { hints: RetryHints; onWait: OnWait },
  signal: AbortSignal,
): Promise<RunState> {
  const { store, transport, getPersistence } = context;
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

/** Whether a failure that is worth retrying came after the API had begun to work. */
export function wasPaidFor({ code, retryable }: ChatError, state: RunState): boolean {
  const ranOutOfTime = state.accepted !== undefined && (code === "timeout" || code === "network");
  return retryable && (ranOutOfTime || usageOfRun(state) !== undefined);
}

/** Why a run that has ended holds no summary. */
export function errorIn(state: RunState): ChatError {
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

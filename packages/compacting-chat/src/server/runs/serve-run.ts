import { ChatError } from "../../protocol/errors.ts";
import { isFinal } from "../../protocol/run.ts";
import type { RouteEvent } from "../../protocol/wire.ts";
import { type Call, masked } from "../call.ts";
import type { StoredRequest } from "../chats/store.ts";
import { readRun } from "./run-reader.ts";
import {
  type Claim,
  failure,
  INTERRUPTED,
  type Producer,
  Run,
  type RunKey,
  type RunKind,
  STOPPED,
} from "./run.ts";
import { sseResponse } from "./sse.ts";
import { traced } from "./trace.ts";

export interface Job {
  kind: RunKind;
  /** With no id, nobody can rejoin the run, so it ends when its reader leaves. */
  runId: string | undefined;
  throttle?: number;
  toolName?: string;
  /** Set if the result is to be saved in the chat. */
  stored?: StoredRequest;
  /** Does all that can refuse the request, before the response starts. */
  prepare(): Promise<Producer>;
}

export function runKeyOf({ context }: Call, runId: string): RunKey {
  return { userId: String(context.user.id), chatId: context.chatId, runId };
}

/** Starts the run, or joins it if its id is known. */
export async function startRun(call: Call, job: Job): Promise<Response> {
  const { kind, runId, throttle, stored } = job;
  const claim =
    runId === undefined
      ? privateClaim()
      : await call.runs.claim(runKeyOf(call, runId), kind, stored);
  if (!claim) return joinRun(call, runId!, throttle);

  const { run } = claim;
  const produce = await job.prepare().catch(async (thrown: unknown) => {
    run.publish(failure(masked(thrown)));
    await claim.release();
    throw thrown;
  });
  const onClose = runId === undefined ? (): void => run.end(STOPPED) : undefined;
  const response = sseResponse(call.signal, readRun(run, { throttle, onClose }));
  const done = execute(call, claim, traced(call, job, produce));
  call.waitUntil(done);
  return response;
}

export async function joinRun(call: Call, runId: string, throttle?: number): Promise<Response> {
  const feed = await call.runs.find(runKeyOf(call, runId));
  if (!feed) throw new ChatError("run-not-found", "The route knows no such run.");
  return sseResponse(call.signal, readRun(feed, { isJoining: true, throttle }));
}

function privateClaim(): Claim {
  const run = new Run();
  return { run, finish: async (final) => run.publish(final), release: async () => {} };
}

/** Once the response has started, a failure is the run's last event. */
async function execute(call: Call, claim: Claim, produce: Producer): Promise<void> {
  const { run } = claim;
  const aborter = new AbortController();
  let isWorking = true;

  function emit(event: RouteEvent): void {
    if (run.isEnding) return;
    if (!isFinal(event)) return run.publish(event);
    isWorking = false;
    run.end(event);
  }

  async function work(): Promise<void> {
    try {
      if (!run.isEnding) await produce(emit, aborter.signal);
      emit(INTERRUPTED);
    } catch (thrown) {
      if (run.isEnding) return;
      const error = masked(thrown);
      call.report(error);
      emit(failure(error));
    }
  }

  const working = work();
  const final = await run.ending;
  if (isWorking) aborter.abort();
  await claim.finish(final).catch((thrown: unknown) => call.report(masked(thrown)));
  await working;
}

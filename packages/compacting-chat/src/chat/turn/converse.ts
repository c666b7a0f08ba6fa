import { markOf } from "../../conversation/records.ts";
import { abortable, sleep } from "../../protocol/async.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Compactor } from "../compaction/compactor.ts";
import type { ChatContext } from "../context.ts";
import { callSafely, checkLimits } from "../options.ts";
import { tipOf } from "../store/data.ts";
import { canRejoin, isCutOff, isReplyDue, openCallsIn, startedOnServer } from "./progress.ts";
import { interrupted, requestReply } from "./request-reply.ts";
import { answerCalls, answerSideBySide } from "./tool-calls.ts";

export type TurnContext = ChatContext & { compactor: Compactor };

/** How long another device has to show that it is going on with its turn. */
const HEAD_START_MS = 2000;

/** Alternates tool results and replies until the model is done or the person is needed. */
export async function converse(context: TurnContext, signal: AbortSignal): Promise<void> {
  const { store, getOptions } = context;
  checkLimits(getOptions());
  for (let step = 0; ; step++) {
    if (step > 0 && hasLostTurn(context)) await regainTurn(context, signal);
    signal.throwIfAborted();
    if (openCallsIn(store.getState()).length > 0 && !(await answerCalls(context, signal))) return;
    signal.throwIfAborted();
    if (!isReplyDue(store.getState())) return;
    if (step >= (getOptions().maxSteps ?? 25)) {
      throw new ChatError("max-steps", `The turn was paused after ${step} model calls.`);
    }
    if (await reply(context, signal)) return;
  }
}

/** Rejoins what the route is doing for this branch, and then goes on with that turn. */
export async function rejoinTurn(context: TurnContext, signal: AbortSignal): Promise<void> {
  const { store } = context;
  while (canRejoin(store.getState())) {
    const started = startedOnServer(store.getState());
    if (started.length > 0) await answerSideBySide(context, started, signal);
    else if (await reply(context, signal)) return;

    const isOthers = isCutOff(store.getState()) && (await isCarriedOnElsewhere(context, signal));
    if (isOthers && !canRejoin(store.getState())) {
      if (isCutOff(store.getState())) throw interrupted();
      return;
    }
  }
  if (hasLostTurn(context)) await regainTurn(context, signal);
  await converse(context, signal);
}

export function hasLostTurn({ getPersistence }: ChatContext): boolean {
  return getPersistence()?.hasLostTurn() ?? false;
}

/** Another device may have gone on with the chat, so this page follows it before it adds more. */
export async function regainTurn(context: ChatContext, signal: AbortSignal): Promise<void> {
  const { store, getPersistence } = context;
  signal.throwIfAborted();
  store.setPhase("waiting");
  await abortable(getPersistence()!.regainTurn(signal), signal);
  store.claimBranch();
}

/** Gets one reply. Resolves to whether the turn is over with it. */
async function reply(context: TurnContext, signal: AbortSignal): Promise<boolean> {
  const { store, getOptions } = context;
  const isStored = await requestReply(context, signal);
  signal.throwIfAborted();
  const data = store.getState();
  const {
    record: { kind, id },
    children,
  } = tipOf(data)!;
  // Another device has gone on from this reply already.
  if (isStored && children.length > 0) return true;
  if (isStored && (openCallsIn(data).length > 0 || isReplyDue(data))) return false;
  // After a tool's result the model may have nothing to add. A question is still unanswered.
  if (!isStored && kind === "user") return true;
  if (!isStored) store.record(markOf("ended", id));
  callSafely(getOptions().onFinish, data.messageList.at(-1)!);
  return true;
}

/**
 * With no lock between devices, the turn that this page rejoined may still be another's. If both
 * went on, every further model call and tool would happen twice.
 */
async function isCarriedOnElsewhere(context: ChatContext, signal: AbortSignal): Promise<boolean> {
  const { store, getPersistence } = context;
  const persistence = getPersistence();
  if (persistence?.reach !== "devices") return false;
  const progress = (): string => {
    const data = store.getState();
    const started = openCallsIn(data).filter(({ isStarted }) => isStarted);
    const runs = data.log.arrivals.filter(({ kind }) => kind === "run");
    return [data.tipId, runs.length, started.length].join();
  };
  const before = progress();
  store.setPhase("waiting");
  await sleep(HEAD_START_MS, signal);
  await abortable(persistence.refresh(), signal);
  store.claimBranch();
  return progress() !== before;
}

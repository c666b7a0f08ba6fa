import { factId, markOf } from "../../conversation/records.ts";
import { toolOutput } from "../../conversation/tool-output.ts";
import {
  CANCELLED,
  denial,
  failure,
  NOT_SAVED,
  type Outcome,
  UNKNOWN,
} from "../../conversation/tool-results.ts";
import type { OpenCall } from "../../conversation/turn-state.ts";
import { onAbort } from "../../protocol/async.ts";
import { messageOf } from "../../protocol/errors.ts";
import { jsonCopy } from "../../protocol/json-copy.ts";
import { NEW_RUN, type RunState } from "../../protocol/run.ts";
import type { ChatContext } from "../context.ts";
import type { BrowserTool } from "../options.ts";
import { needOf, setupOf } from "../store/data.ts";
import { failureOf, followRun } from "../transport/follow-run.ts";
import type { StartRequest } from "../transport/transport.ts";
import { openCallsIn } from "./progress.ts";
import { showRetries } from "./reply-run.ts";

/** Answers the open calls that need nothing from the person. Resolves to whether none is left. */
export async function answerCalls(context: ChatContext, signal: AbortSignal): Promise<boolean> {
  for (;;) {
    const data = context.store.getState();
    const calls = openCallsIn(data);
    const ready = calls.filter((call) => !needOf(data, call));
    if (ready.length === 0) return calls.length === 0;
    await answerSideBySide(context, ready, signal);
  }
}

export async function answerSideBySide(
  context: ChatContext,
  calls: OpenCall[],
  signal: AbortSignal,
): Promise<void> {
  context.checkUser();
  // A call is posted once, so it must not be spent on a request that cannot leave.
  if (calls.some(({ seal, isStarted }) => seal && !isStarted)) context.transport.checkOnline();
  const answers = await onAbort(
    signal,
    () => closeCalls(context),
    () => Promise.allSettled(calls.map((call) => answer(context, call, signal))),
  );
  for (const each of answers) if (each.status === "rejected") throw each.reason;
}

/** Gives each open call a result without running it, so that a question may follow. */
export function closeCalls({ store, transport }: Pick<ChatContext, "store" | "transport">): void {
  for (let call; (call = openCallsIn(store.getState())[0]);) {
    const decision = store.getState().decisions[call.id];
    if (call.isStarted && call.seal) transport.cancel(call.id);
    if (call.isStarted) store.addResult(call.id, UNKNOWN);
    else if (typeof decision === "object") store.addResult(call.id, decision);
    else store.addResult(call.id, call.needsApproval && !decision ? denial() : CANCELLED);
  }
}

async function answer(context: ChatContext, call: OpenCall, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const outcome = await outcomeOf(context, call, signal);
  // After a stop the call has its result already, and a late one changes nothing.
  signal.throwIfAborted();
  context.store.addResult(call.id, outcome);
}

async function outcomeOf(
  context: ChatContext,
  call: OpenCall,
  signal: AbortSignal,
): Promise<Outcome> {
  const { store } = context;
  const decision = store.getState().decisions[call.id];
  if (call.isStarted && call.seal) return followCall(context, call, undefined, signal);
  // Looking back changes nothing, so a reload may do it again.
  if (call.isStarted && !call.isRecall) return UNKNOWN;
  if (typeof decision === "object") return decision;

  store.record(markOf("started", call.id));
  signal.throwIfAborted();
  if (!call.seal) return (call.isRecall ? recall : runInBrowser)(context, call, signal);
  if (!(await isSafeToStart(context, call))) return NOT_SAVED;
  signal.throwIfAborted();
  const approved = decision === "approved";
  const setup = setupOf(store.getState());
  return followCall(context, call, { kind: "tool", seal: call.seal, approved, setup }, signal);
}

/** A saved call with no saved start would be offered again, perhaps after the route forgot it. */
async function isSafeToStart({ getPersistence }: ChatContext, call: OpenCall): Promise<boolean> {
  const persistence = getPersistence();
  await persistence?.flush();
  if (!persistence?.isUnsaved(factId("started", call.id))) return true;
  // A write that seemed to fail may have been stored, so an approval takes no chances.
  return !call.needsApproval && persistence.isUnsaved(call.messageId);
}

async function runInBrowser(
  { store, getOptions }: ChatContext,
  { id, use: { name, input } }: OpenCall,
  signal: AbortSignal,
): Promise<Outcome> {
  const { tools = {} } = getOptions();
  if (!Object.hasOwn(tools, name)) return failure(`The tool "${name}" is not available.`);
  let data: unknown;
  const reportProgress = (progress: unknown): void => {
    const isOpen = openCallsIn(store.getState()).some((call) => call.id === id);
    if (isOpen) store.updateRun(id, { ...NEW_RUN, progress: jsonCopy(progress) });
  };
  const setData = (value: unknown): void => void (data = jsonCopy(value));
  try {
    const run = tools[name] as BrowserTool<unknown>;
    // A copy, since a tool that changed its input would change the signed history.
    const output = await run(structuredClone(input), { id, signal, reportProgress, setData });
    return { content: toolOutput(output), data };
  } catch (error) {
    return { ...failure(messageOf(error)), data };
  }
}

async function recall(context: ChatContext, call: OpenCall, signal: AbortSignal): Promise<Outcome> {
  try {
    const { recallInBrowser } = await import("../recall.ts");
    return await recallInBrowser(context, call, signal);
  } catch (error) {
    return failure(`The earlier messages could not be read: ${messageOf(error)}`);
  }
}

async function followCall(
  context: ChatContext,
  { id }: OpenCall,
  request: StartRequest | undefined,
  signal: AbortSignal,
): Promise<Outcome> {
  const onState = (state: RunState): void => context.store.updateRun(id, state);
  const following = { runId: id, request, state: NEW_RUN, onState, onWait: showRetries(context) };
  const areRunsShared = context.getPersistence()?.reach === "route";
  const run = await followRun(context.transport, { ...following, areRunsShared }, signal);
  if (run.final?.type === "outcome") {
    const { content, isError, isUnknown, data } = run.final;
    return isUnknown ? UNKNOWN : { content: toolOutput(content), isError, data, isFromRoute: true };
  }
  return run.wasTurnedDown ? failure(`The call did not run: ${failureOf(run)!.message}`) : UNKNOWN;
}

import { nanoid } from "nanoid";
import { isBehind, type Log } from "../../conversation/log.ts";
import type { Prompt } from "../../conversation/prompt.ts";
import { factId, type ReplyRun } from "../../conversation/records.ts";
import { recordsOfReply } from "../../conversation/run-records.ts";
import { leftOutIdsOf } from "../../conversation/thinking.ts";
import { usageOfRun } from "../../conversation/usage.ts";
import { onAbort } from "../../protocol/async.ts";
import { isThinking } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import { applyEvent, NEW_RUN, type RunState } from "../../protocol/run.ts";
import { DEFAULT_THROTTLE_MS } from "../../protocol/wire.ts";
import type { ChatContext } from "../context.ts";
import { modelRequest } from "../model-request.ts";
import { noteDrops } from "../recovery.ts";
import { runAtTip, setupOf, tipOf } from "../store/data.ts";
import { runStateOf } from "../store/select-messages.ts";
import type { OnWait } from "../transport/backoff.ts";
import { failureOf, followRun } from "../transport/follow-run.ts";
import type { StartRequest } from "../transport/transport.ts";
import { createDraftSaver } from "./draft-saver.ts";
import { createPainter } from "./painter.ts";

const FRAME_MS = 16;

type Context = Omit<ChatContext, "checkUser">;

/** One model call that has ended. */
export interface Attempt {
  state: RunState;
  /** Whether it left a reply, which is then the tip of the branch. */
  isStored: boolean;
}

/** Asks for a reply at the tip. The run is recorded first, so that a reloaded page can rejoin it. */
export async function startReply(
  context: Context,
  prompt: Prompt,
  moreRoom: boolean,
  signal: AbortSignal,
): Promise<Attempt> {
  const { store, getPersistence } = context;
  const runId = nanoid();
  const id = factId("run", runId);
  const data = store.getState();
  const setup = setupOf(data);
  const { summary, setAside, messages } = prompt;
  store.record({
    kind: "run",
    id,
    runId,
    parentId: data.tipId,
    setup,
    summaryId: summary?.id,
    retrievedBy: messages.at(-1)?.retrieval?.runId,
    setAside: setAside.length > 0 ? setAside : undefined,
    leftOutIds: leftOutIdsOf(data.log, tipOf(data), summary?.id),
  });
  signal.throwIfAborted();
  const run = store.getState().log.records.get(id) as ReplyRun;
  const fields = { kind: "reply", runId, moreRoom, setup } as const;
  const getRequest = (): Promise<StartRequest> =>
    modelRequest(getPersistence(), fields, prompt, signal);
  return readReply(context, { run, prompt, getRequest }, signal);
}

/** Reads a run to its end, and records its reply. With no `getRequest`, the run is rejoined. */
export async function readReply(
  context: Context,
  {
    run,
    prompt,
    getRequest,
  }: { run: ReplyRun; prompt: Prompt; getRequest?: () => Promise<StartRequest> },
  signal: AbortSignal,
): Promise<Attempt> {
  const { store, transport, emit, getOptions, getPersistence } = context;
  const { runId } = run;
  const known = runStateOf(store.getState(), run) ?? NEW_RUN;
  const throttle = Math.max(getOptions().throttle ?? DEFAULT_THROTTLE_MS, FRAME_MS);
  const painter = createPainter(throttle, (state) => store.updateRun(runId, state));
  const drafts = createDraftSaver(store.getState().log.drafts.get(runId) ?? NEW_RUN, (patch) => {
    const reach = getPersistence()?.reach;
    if (reach && reach !== "route") store.record({ kind: "draft", runId, patch });
  });
  let latest = known;
  let shown = known;

  function onState(state: RunState): void {
    const hasNewDrops = state.drops !== latest.drops;
    latest = state;
    if (hasNewDrops) noteDrops(context, run.parentId, state.drops);
    // Another instance knows what the first has saved, which may be less than it has sent.
    if (signal.aborted || isBehind(state, shown)) return;
    shown = state;
    drafts.update(state);
    painter.update(state);
  }

  function stopReading(): void {
    drafts.stop();
    painter.finish();
  }

  function reportEnd(): void {
    const contextTokens = latest.final?.type === "end" ? latest.final.contextTokens : undefined;
    emit({ type: "reply-ended", messageId: runId, usage: usageOfRun(latest), contextTokens });
  }

  async function read(): Promise<Attempt> {
    const thinking = prompt.messages.flatMap(({ content }) => content.filter(isThinking));
    emit({ type: "reply-started", messageId: runId, thinkingBlocks: thinking.length });
    try {
      const following = { runId, state: known, onState, onWait: showRetries(context) };
      latest = await followRun(transport, { ...following, request: await getRequest?.() }, signal);
    } catch (error) {
      signal.throwIfAborted();
      // The run stays open with its text on screen, and the next attempt rejoins it.
      drafts.saveNow();
      const saved = savedStateOf(store.getState().log, runId);
      if (!saved) throw error;
      latest = saved;
    } finally {
      stopReading();
    }
    signal.throwIfAborted();
    const isStored = isBehind(latest, shown)
      ? keepShown(context, run, { ...shown, final: latest.final })
      : endReply(context, run, latest);
    return { state: latest, isStored };
  }

  function onStop(): void {
    stopReading();
    reportEnd();
  }

  return onAbort(signal, onStop, read).finally(() => signal.aborted || reportEnd());
}

/** A reply can come from storage while the connection to its run keeps failing. */
function savedStateOf(log: Log, runId: string): RunState | undefined {
  const reply = log.records.get(runId);
  if (reply?.kind !== "reply" || reply.contextTokens === undefined) return undefined;
  const { content, stopReason = "end_turn", contextTokens, usage } = reply;
  return { blocks: content, usage, final: { type: "end", stopReason, contextTokens } };
}

/** Cancels the reply that is under way at the tip, if there is one, and keeps what it has shown. */
export function stopReply(context: Context): void {
  const data = context.store.getState();
  const run = runAtTip(data);
  if (!run) return;
  context.transport.cancel(run.runId);
  // The page that is reading the reply hears of the cancel, and records it.
  if (data.phase === "waiting") return;
  const error = new ChatError("stopped", "The reply was stopped.");
  const state = applyEvent(runStateOf(data, run) ?? NEW_RUN, { type: "error", error });
  endReply(context, run, state, true);
}

export function showRetries({ store, emit }: Pick<ChatContext, "store" | "emit">): OnWait {
  return (retry) => {
    store.setRetrying(retry);
    if (retry) emit({ type: "retrying", request: "reply", ...retry });
  };
}

/**
 * The instance died before it had saved all that it sent. The rest is this page's to keep, beside
 * the route's version, which has the usage.
 */
function keepShown({ store }: Context, run: ReplyRun, state: RunState): boolean {
  const records = recordsOfReply(run, { ...state, usage: undefined }, nanoid());
  store.endRun(run.runId, records);
  return records.some(({ kind }) => kind === "reply");
}

function endReply(
  { store, getPersistence }: Context,
  run: ReplyRun,
  state: RunState,
  isStoppedHere = false,
): boolean {
  const { runId } = run;
  // With no lock between devices, another may store more of this reply than this page has seen.
  // Later thinking is signed over one version, so the two cannot share an id.
  const endedHere = isStoppedHere || failureOf(state)?.code === "run-not-found";
  const replyId = endedHere && getPersistence()?.reach === "devices" ? nanoid() : runId;
  const saved = store.getState().log.records.get(runId);
  // A route with a database bills the run itself, on a reply if it got further than this page saw.
  const isBilledByRoute = isStoppedHere && getPersistence()?.reach === "route";
  const records = (saved ? [saved] : recordsOfReply(run, state, replyId)).filter(
    ({ kind }) => kind !== "billed" || !isBilledByRoute,
  );
  store.endRun(runId, records);
  return records.some(({ kind }) => kind === "reply");
}

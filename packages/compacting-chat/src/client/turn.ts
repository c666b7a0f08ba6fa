import { factId, newestBranchThrough } from "../conversation/log.ts";
import type { QueuedMessage } from "../conversation/message.ts";
import { awaitsReply, openCalls } from "../conversation/turn.ts";
import { ChatError, toChatError } from "../protocol/errors.ts";
import { badNumber } from "./arguments.ts";
import { abortable, deferred } from "./async.ts";
import { cancelCompaction } from "./compaction.ts";
import { requestReply } from "./reply.ts";
import { notify, type Session, type Turn } from "./session.ts";
import { answerCalls, closeCalls } from "./tool-calls.ts";

/** Sets the branch up for a turn. Returns whether the model or a tool has anything to do. */
type Opening = (signal: AbortSignal) => boolean | Promise<boolean>;

/**
 * Runs one turn and then the queue. Only one runs in a chat at a time, over all tabs. `onWait` is
 * called if the opening cannot happen right away.
 */
export function runTurn(session: Session, open: Opening, onWait?: () => void): Promise<void> {
  const [done, resolve] = deferred();
  const aborter = new AbortController();
  const { signal } = aborter;
  const turn: Turn = { aborter, hasBegun: false, startPath: session.path, onWait, done, resolve };
  const entering = session.saver?.enter("turn", () => signal.aborted || onWait?.());
  session.turn = turn;

  async function work(): Promise<void> {
    if (entering) {
      session.publish({ error: undefined });
      await abortable(entering, signal);
      signal.throwIfAborted();
      const { storageError } = session.store.getState();
      if (storageError?.code === "newer-format") throw storageError;
    }
    turn.hasBegun = true;
    turn.startPath = session.path;
    const opened = open(signal);
    session.publish({ error: undefined });
    if (typeof opened === "boolean" ? opened : await abortable(opened, signal)) {
      await converse(session, signal);
    }
    while (!signal.aborted && takeQueued(session)) await converse(session, signal);
  }

  void work()
    .then(
      () => endTurn(session, turn),
      (error: unknown) => endTurn(session, turn, toChatError(error)),
    )
    .then(async () => (await entering)?.());
  return done;
}

/** Alternates tool results and replies until the model is done or the person is needed. */
async function converse(session: Session, signal: AbortSignal): Promise<void> {
  const mistake = badNumber(session.options);
  if (mistake) throw mistake;
  for (let step = 0; ; step++) {
    signal.throwIfAborted();
    if (openCalls(session.log, session.path)[0] && !(await answerCalls(session, signal))) return;
    signal.throwIfAborted();
    if (!awaitsReply(session.log, session.path)) return step > 0 ? finish(session) : undefined;
    if (step >= (session.options.maxSteps ?? 25)) {
      throw new ChatError("max-steps", `The turn was paused after ${step} model calls.`);
    }
    if (!(await requestReply(session, signal))) return finishInSilence(session);
  }
}

function finish({ options, store }: Session): void {
  notify(options.onFinish, store.getState().messages.at(-1)!);
}

/** After a tool's result the model may have nothing to add. A question is still unanswered. */
function finishInSilence(session: Session): void {
  const { kind, id: targetId } = session.path.at(-1)!.node;
  if (kind === "user") return;
  session.record({ kind: "ended", id: factId("ended", targetId), targetId });
  finish(session);
}

/** A message queued before an approval was asked for is no answer to it, and waits. */
function takeQueued(session: Session): boolean {
  const { log, path, senders } = session;
  const next = log.queue[0];
  if (!next || session.switches > 0) return false;
  if (session.store.getState().approvals[0] || path.at(-1)?.children[0]) return false;
  for (const [id, resolve] of senders) if (log.places.has(id)) resolve();
  addQuestion(session, { id: next.messageId, content: next.content });
  session.isStreaming = false;
  session.publish();
  return true;
}

export function addQuestion(session: Session, { id, content }: QueuedMessage): void {
  closeCalls(session);
  session.append({ kind: "user", id, content });
}

export function enqueue(session: Session, { id, content }: QueuedMessage): void {
  session.record({ kind: "queued", id: factId("queued", id), messageId: id, content });
  session.publish();
}

/** Takes effect before it returns, so that a send may follow at once. */
export function stop(session: Session): void {
  const { turn, compaction } = session;
  // A healthy background summary is nobody's wait, and goes on.
  const stopsSummary = compaction?.isBlocking || compaction?.isBackingOff;
  if (turn) {
    turn.aborter.abort(new ChatError("stopped", "The turn was stopped."));
    endTurn(session, turn);
  }
  if (stopsSummary) cancelCompaction(session);
}

function endTurn(session: Session, turn: Turn, error?: ChatError): void {
  if (session.turn !== turn) return;
  if (!turn.hasBegun) turn.onWait?.();
  session.turn = undefined;
  session.isStreaming = false;
  // A regeneration that brought nothing shows the old reply again.
  const { path } = session;
  const tip = path.at(-1);
  session.retryPath = tip?.children[0] && turn.hasBegun ? path : undefined;
  if (tip?.children[0]) {
    const before = turn.startPath[tip.depth] === tip ? turn.startPath.at(-1) : tip;
    session.path = newestBranchThrough(before);
  }
  // The queue is paused now, unless it only waits for a switch of setup.
  const goesOn = session.switches > 0 && !turn.aborter.signal.aborted;
  const senders = [...session.senders].filter(([id]) => !goesOn || session.log.places.has(id));
  session.publish({ retrying: undefined, ...(error && { error }) });
  if (error) notify(session.options.onError, error);
  for (const [, resolve] of senders) resolve();
  turn.resolve();
}

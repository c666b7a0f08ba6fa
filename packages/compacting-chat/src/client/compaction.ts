import {
  canCutAtEnd,
  type Cut,
  cutAfterReplies,
  cutKeeping,
  cutWithSmallTail,
  endOf,
  innerCuts,
  isDue,
  isWorthwhile,
} from "../conversation/cut.ts";
import { type History, historyOf } from "../conversation/history.ts";
import type { Path } from "../conversation/log.ts";
import type { Ticket } from "../conversation/records.ts";
import { measure } from "../conversation/size.ts";
import { ChatError, toChatError } from "../protocol/errors.ts";
import type { SealedSummary } from "../protocol/wire.ts";
import { badNumber } from "./arguments.ts";
import { abortable, deferred } from "./async.ts";
import { runAsMutation } from "./mutation.ts";
import type { Compaction, Session } from "./session.ts";
import { summarize } from "./summarize.ts";

const MAX_REPLIES_TO_SKIP = 16;

function keepTurnsOf({ options }: Session): number {
  return options.compaction?.keepTurns ?? 2;
}

function cutsOf({ route }: Session, { entries }: History): Cut[] {
  const end = canCutAtEnd(entries, route.hasOperator) ? [entries.length] : [];
  return [...innerCuts(entries), ...end];
}

/** Compacts now, or joins the compaction that is running. */
export async function compact(session: Session, keepTurns = keepTurnsOf(session)): Promise<void> {
  const mistake = badNumber({ compaction: { keepTurns } });
  if (mistake) return session.fail(mistake);
  // Asking again settles the last failure, even if there turns out to be nothing to summarise.
  const isShown = session.store.getState().error === session.compactionError;
  session.compactionError = undefined;
  session.publish(isShown ? { error: undefined } : {});
  const history = historyOf(session.log, session.path, true);
  const cut = cutKeeping(history.entries, cutsOf(session, history), keepTurns);
  await (session.compaction ?? start(session, session.path, history, cut, keepTurns))?.done;
}

/** Called after each reply. */
export function compactIfDue(session: Session): void {
  if (session.compaction || session.options.compaction?.auto === false) return;
  const { log, path, limits, route } = session;
  const history = historyOf(log, path, true);
  const size = measure(history, route.setupTokens);
  // A reply from before the swap says nothing about the size after it.
  if (size.counted === 0 || !isDue(size, limits) || session.backoff.repliesToSkip-- > 0) return;
  const cuts = cutsOf(session, history);
  const cut = cutWithSmallTail(history.entries, cuts, keepTurnsOf(session), size, limits);
  if (isWorthwhile(cut, size, limits)) start(session, path, history, cut);
}

/** After a reload: starts again what the reload cut off. */
export function resumeCompaction(session: Session): void {
  const { compacting } = session.log;
  if (compacting?.running && compacting.keepTurns === undefined) compactIfDue(session);
  else if (compacting?.running) void compact(session, compacting.keepTurns);
}

/** For a request that did not fit. Resolves to false if there is nothing left to summarise. */
export async function compactToFit(
  session: Session,
  path: Path,
  sent: History,
  signal: AbortSignal,
): Promise<boolean> {
  const history = historyOf(session.log, path);
  if (history.summary !== sent.summary) return true;
  // How one that was already running ends does not matter: the request is tried again.
  if (session.compaction) return waitFor(session, session.compaction, signal).then(() => true);

  const { entries } = history;
  const cuts = innerCuts(entries);
  const size = measure(history, session.route.setupTokens);
  const cut = cutWithSmallTail(entries, cuts, keepTurnsOf(session), size, session.limits);
  const { leftOuts } = session.log;
  const leftOutBefore = leftOuts.length;
  const job = start(session, path, history, cut || (cuts.at(-1) ?? 0));
  if (!job) return false;
  job.isForOverflow = true;
  const error = await waitFor(session, job, signal);
  if (error) throw error;
  return historyOf(session.log, path).summary !== sent.summary || leftOuts.length > leftOutBefore;
}

/** Leaves no reply outside the summary, so that the system prompt and the tools may change. */
export async function compactEverything(session: Session, signal: AbortSignal): Promise<void> {
  while (session.compaction) await waitFor(session, session.compaction, signal);
  // More than one round is needed when another tab's summary, or a left-out message, ends one.
  for (let round = 0; ; round++) {
    const history = historyOf(session.log, session.path, true);
    const cut = cutAfterReplies(history.entries);
    if (cut === 0) return;
    if (round === 4) throw new ChatError("no-summary", "The conversation could not be summarized.");
    const error = await waitFor(session, start(session, session.path, history, cut)!, signal);
    if (error) throw error;
  }
}

/** The swap. The history is derived, so all that lies after the cut stays, whenever it came. */
export function applyCompaction(session: Session, ticket: Ticket, summary: SealedSummary): void {
  const { store } = session;
  const tokensBefore = store.getState().context.tokens;
  const id = session.record({ kind: "summary", ticket, ...summary });
  session.publish();
  const { compaction, context } = store.getState();
  const applied = { throughId: compaction.throughId, tokensBefore, tokensAfter: context.tokens };
  const isInUse = historyOf(session.log, session.path, true).summary?.id === id;
  session.emit(
    isInUse ? { type: "compaction-applied", ...applied } : { type: "compaction-discarded" },
  );
}

export function cancelCompaction(session: Session): void {
  const job = session.compaction;
  if (!job) return;
  job.aborter.abort(new ChatError("stopped", "The summary was stopped."));
  finish(session, job, job.aborter.signal.reason as ChatError);
}

async function waitFor(
  session: Session,
  job: Compaction,
  signal: AbortSignal,
): Promise<ChatError | undefined> {
  job.isBlocking = true;
  session.publish();
  const error = await abortable(job.done, signal);
  signal.throwIfAborted();
  return error;
}

function start(
  session: Session,
  path: Path,
  history: History,
  cut: Cut,
  keepTurns?: number,
): Compaction | undefined {
  const last = history.entries[cut - 1];
  if (!last) return undefined;
  const { depth, messageId: throughId } = endOf(last);
  const [done, resolve] = deferred<ChatError | undefined>();
  const job: Compaction = { aborter: new AbortController(), throughId, done, resolve };
  session.compaction = job;
  session.compactionError = undefined;

  async function work(): Promise<void> {
    const entering = session.saver?.enter("summary");
    try {
      if (entering) await abortable(entering, job.aborter.signal);
      job.aborter.signal.throwIfAborted();
      if (historyOf(session.log, path, true).summary?.at !== latest) {
        return session.emit({ type: "compaction-discarded" });
      }
      session.record({ kind: "compacting", running: true, keepTurns });
      await summarize(session, job, path, depth);
      // Here, since the app's own cache callbacks can hold the mutation open.
      finish(session, job, undefined);
    } finally {
      void entering?.then((release) => release());
    }
  }

  const latest = historyOf(session.log, path, true).summary?.at;
  session.publish();
  const { tokens } = session.store.getState().context;
  session.emit({ type: "compaction-started", throughId, tokens });
  runAsMutation(session, { throughId }, work).then(
    () => finish(session, job, undefined),
    (error: unknown) => finish(session, job, toChatError(error)),
  );
  return job;
}

function finish(session: Session, job: Compaction, error: ChatError | undefined): void {
  if (session.compaction !== job) return;
  const failures = error ? session.backoff.failures + 1 : 0;
  const repliesToSkip = error ? Math.min(2 ** (failures - 1), MAX_REPLIES_TO_SKIP) : 0;
  session.backoff = { failures, repliesToSkip };
  session.compaction = undefined;
  session.compactionError = error;
  if (session.log.compacting?.running) session.record({ kind: "compacting", running: false });
  session.publish();
  if (error) session.emit({ type: "compaction-failed", error });
  job.resolve(error);
}

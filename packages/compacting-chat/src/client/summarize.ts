import { largestOf } from "../conversation/blame.ts";
import { cutsUpTo, endOf, stepWithin } from "../conversation/cut.ts";
import { type History, historyOf } from "../conversation/history.ts";
import type { Path } from "../conversation/log.ts";
import type { Ticket } from "../conversation/records.ts";
import { requestOf } from "../conversation/request.ts";
import { measure } from "../conversation/size.ts";
import { ChatError } from "../protocol/errors.ts";
import type { EndEvent, ModelRequest, SealedSummary, Usage } from "../protocol/wire.ts";
import { createRecovery, isOverflow, leaveOut, reportDrops } from "./recovery.ts";
import type { Compaction, Session } from "./session.ts";
import { exchange } from "./transport.ts";

type Mends = Pick<ModelRequest, "moreRoom" | "noTools">;

/** Summarises a snapshot of a branch down to `depth`, in several steps if one cannot hold it. */
export async function summarize(
  session: Session,
  job: Compaction,
  path: Path,
  depth: number,
): Promise<void> {
  const { signal } = job.aborter;
  const newRecovery = (): ReturnType<typeof createRecovery> =>
    createRecovery(session, "summary", signal, (retry) => (job.isBackingOff = !!retry));
  const mends: Mends = {};
  let recover = newRecovery();
  let most = Infinity;

  for (;;) {
    const history = historyOf(session.log, path, true);
    const goal = history.entries.findLastIndex((entry) => endOf(entry).depth <= depth) + 1;
    const cuts = cutsUpTo(history.entries, goal);
    if (!cuts[0]) return;
    const allowed = cuts.filter((cut, index) => cut <= most || index === 0);
    const cut = stepWithin(allowed, measure(history, session.route.setupTokens), session.limits);
    const range = { ...history, entries: history.entries.slice(0, cut) };
    const ticket = ticketFor(session, range, path);

    try {
      const summary = await requestSummary(session, range, ticket, mends, signal);
      if (!summary) continue;
      session.store.getState().applyCompaction(ticket, summary);
      // Should the summary not be taken up, another step would pay for the same range again.
      if (historyOf(session.log, path, true).summary?.ticket !== ticket) return;
      recover = newRecovery();
    } catch (thrown) {
      signal.throwIfAborted();
      const error = thrown as ChatError;
      // A part that the model refuses to summarise must not block the chat for good.
      const narrows = isOverflow(error) || (error.code === "refusal" && job.isForOverflow);
      if (!narrows) await recover(error, range);
      else if (cut > cuts[0]!) most = cut / 2;
      else {
        const blame = largestOf(
          range.entries,
          error.code === "body-too-large" ? "bytes" : "tokens",
        );
        if (error.code === "refusal") blame.reason = "refused";
        if (!job.isBlocking || !leaveOut(session, blame)) throw error;
        return;
      }
    }
  }
}

function ticketFor(session: Session, range: History, path: Path): Ticket {
  return {
    throughId: endOf(range.entries.at(-1)!).node.id,
    at: session.now(),
    setup: path.at(-1)?.node.setup,
    foldedId: range.summary?.id,
    foldedKeepsThinking: range.keepsThinking,
  };
}

/** Resolves to undefined after noting in `mends` what the next attempt should do differently. */
async function requestSummary(
  session: Session,
  range: History,
  { setup }: Ticket,
  mends: Mends,
  signal: AbortSignal,
): Promise<SealedSummary | undefined> {
  const request = { ...requestOf(session.log, "summary", range), ...mends, setup };
  let usage: Usage | undefined;
  let end!: EndEvent;
  const { clears } = session;
  try {
    await exchange(session, request, signal, (event) => {
      if (event.type === "usage") usage = event.usage;
      else if (event.type === "dropped") reportDrops(session, range, event.drops);
      else if (event.type === "accepted") session.route = event.route;
      else if (event.type === "end") end = event;
    });
  } finally {
    // A call that gives no summary is billed too.
    if (usage && session.clears === clears) session.record({ kind: "billed", usage });
  }
  signal.throwIfAborted();

  const { summary, stopReason } = end;
  if (summary) return summary;
  if (stopReason === "max_tokens" && !mends.moreRoom) mends.moreRoom = true;
  else if (stopReason === "tool_use" && !mends.noTools) mends.noTools = true;
  else if (stopReason === "model_context_window_exceeded") {
    throw new ChatError("context-overflow", "The conversation is too long to summarize.");
  } else if (stopReason === "refusal") {
    throw new ChatError("refusal", "The model declined to summarize this conversation.");
  } else throw new ChatError("no-summary", `The model wrote no summary (${stopReason}).`);
  return undefined;
}

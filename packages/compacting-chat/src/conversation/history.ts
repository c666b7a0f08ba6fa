import { entriesOf, type Entry, replyOf } from "./entries.ts";
import { depthOn, type Log, type Path, type Place } from "./log.ts";
import type { ReplyNode, Summary, Ticket } from "./records.ts";

/** What a request carries: the summary in use, then the messages after its cut. */
export interface History {
  summary?: Summary;
  entries: Entry[];
  /** Whether thinking from before the summary is valid after it, on this branch. */
  keepsThinking?: boolean;
}

/**
 * Uses the deepest summary that fits the branch. With `beforeNewTurn` this is the history that a
 * new user message would follow, so the summary may cover all of it.
 */
export function historyOf(log: Log, path: Path, beforeNewTurn = false): History {
  const edits = log.leftOuts
    .map(({ targetId, at }) => ({ at, depth: depthOn(log, path, targetId) }))
    .filter(({ depth }) => depth >= 0);
  const editedSince = (at: number, depth: number): boolean =>
    edits.some((edit) => edit.depth <= depth && edit.at > at);
  const switchDepth = path.findLastIndex(({ node }) => node.kind === "setup");
  const isStale = ({ at, summaryId }: ReplyNode, depth: number): boolean =>
    depth < switchDepth || editedSince(at, depth) || log.leftOut.has(summaryId ?? "");

  const candidates = log.summaries
    .map((summary) => ({ summary, depth: depthOn(log, path, summary.ticket.throughId) }))
    .filter(({ summary, depth }) => depth >= 0 && !log.leftOut.has(summary.id))
    .sort((a, b) => b.depth - a.depth || b.summary.at - a.summary.at);

  for (const { summary, depth } of candidates) {
    const entries = entriesOf(log, path.slice(depth + 1), isStale, beforeNewTurn);
    const next = entries[0];
    if (next ? next.role === "operator" : !beforeNewTurn) continue;
    const keepsThinking =
      next?.role !== roleOf(path[depth]!) && !editedSince(summary.ticket.at, depth);
    const history = { summary, entries, keepsThinking };
    if (keepsEveryReply(log, history, summary)) return history;
  }
  const isUnbound = (reply: ReplyNode, depth: number): boolean =>
    reply.summaryId !== undefined || isStale(reply, depth);
  return { entries: entriesOf(log, path, isUnbound, beforeNewTurn) };
}

function roleOf({ node }: Place): Entry["role"] {
  return node.kind === "reply" ? "assistant" : node.kind === "operator" ? "operator" : "user";
}

/** A reply's thinking is valid under the summary it was made with, and under those built on it. */
function keepsEveryReply(log: Log, history: History, { id, ticket }: Summary): boolean {
  const older = new Set<string | undefined>();
  let step: Ticket | undefined = history.keepsThinking ? ticket : undefined;
  while (step && !older.has(step.foldedId)) {
    older.add(step.foldedId);
    step = step.foldedKeepsThinking ? summaryById(log, step.foldedId)?.ticket : undefined;
  }
  return history.entries.every((entry) => {
    const reply = replyOf(entry);
    if (!reply || entry.isStale || reply.summaryId === id) return true;
    return older.has(reply.summaryId) && reply.setup === ticket.setup;
  });
}

export function summaryById(log: Log, id: string | undefined): Summary | undefined {
  const record = log.records.get(id ?? "");
  return record?.kind === "summary" ? record : undefined;
}

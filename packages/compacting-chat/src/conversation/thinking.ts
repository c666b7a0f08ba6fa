import { setupChange } from "../protocol/fingerprint.ts";
import type { Block } from "../protocol/wire.ts";
import { droppedBlock, type Log, summaryById } from "./log.ts";
import type { ReplyNode, Summary, SummaryRange } from "./records.ts";
import { ancestorAt, isOnBranch, type TreeNode } from "./tree.ts";

// The API signs a thinking block against all that came before it. These functions tell whether a
// block would still be accepted.

/** The one reason for a drop that does not pass. A block skipped for its model works again later. */
const PREFIX_CHANGED = "prefix_binding_mismatch";

/** Whether anything at or above this depth of the branch was left out after that request. */
export type ChangedSince = (request: ReplyNode | SummaryRange, depth: number) => boolean;

/** What a request records, since its own time says nothing of what another device left out before. */
export function leftOutsUntil(log: Log, tip: TreeNode | undefined): number {
  // Those that are not loaded are older than all that is.
  const unloaded = log.isPartial ? (ancestorAt(tip, 0)?.record.at ?? 0) : 0;
  return log.leftOuts.reduce((latest, { at }) => Math.max(latest, at), unloaded);
}

export function changesOnBranch(log: Log, tip: TreeNode | undefined): ChangedSince {
  const changes = log.leftOuts.flatMap(({ targetId, at }) => {
    const node = log.nodes.get(targetId);
    return node && isOnBranch(node, tip) ? [{ at, depth: node.depth }] : [];
  });
  return ({ at, leftOutsUntil = at }, depth) =>
    changes.some((change) => change.depth <= depth && change.at > leftOutsUntil);
}

/** Whether what comes before this reply is no longer what it was written after. */
export function isStale(
  log: Log,
  reply: TreeNode<ReplyNode>,
  branch: { tip: TreeNode; changedSince: ChangedSince; setAside: string[] },
): boolean {
  const { record, depth } = reply;
  return (
    depth < branch.tip.switchDepth ||
    branch.changedSince(record, depth) ||
    log.leftOut.has(record.summaryId ?? "") ||
    !hadSameSeals(log, reply, branch.setAside)
  );
}

function hadSameSeals(log: Log, { record, depth }: TreeNode<ReplyNode>, now: string[]): boolean {
  const then = record.setAside ?? [];
  const wasSentWith = (id: string): boolean =>
    id === record.summaryId || ((log.nodes.get(id)?.depth ?? depth) < depth && !then.includes(id));
  return then.every((id) => now.includes(id)) && !now.some(wasSentWith);
}

/**
 * Thinking is valid under the summary that it was made with, and under each later summary that
 * folded that one in with a clean cut. `keepsThinking` says whether this summary's own cut is clean.
 */
export function thinkingHoldsUnder(
  log: Log,
  { id, ticket, fingerprint }: Summary,
  keepsThinking: boolean,
): (reply: ReplyNode) => boolean {
  const folded = new Set<string | undefined>();
  let range: SummaryRange | undefined = keepsThinking ? ticket : undefined;
  while (range && !folded.has(range.foldedId)) {
    folded.add(range.foldedId);
    range = range.foldedKeepsThinking ? summaryById(log, range.foldedId)?.ticket : undefined;
  }
  // A deploy came while the summary was being written, and this reply is from after it.
  const isFromNewerDeploy = (reply: ReplyNode): boolean =>
    reply.at > ticket.at && setupChange(fingerprint, reply.fingerprint) !== undefined;
  return (reply) =>
    reply.summaryId === id ||
    (folded.has(reply.summaryId) && reply.setup === ticket.setup && !isFromNewerDeploy(reply));
}

/** Sent again, such a block would damage every later summary, and the thinking kept after it. */
export function wasDroppedForGood(log: Log, reply: ReplyNode, block: Block): boolean {
  return (log.dropped.get(reply.id) ?? []).some(
    (drop) =>
      drop.reason === PREFIX_CHANGED && reply.content[droppedBlock(drop).blockIndex] === block,
  );
}

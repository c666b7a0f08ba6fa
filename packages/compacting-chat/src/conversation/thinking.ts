import { setupChange } from "../protocol/fingerprint.ts";
import type { Block } from "../protocol/wire.ts";
import { cutOf, droppedBlock, type Log, summaryById } from "./log.ts";
import type { ReplyNode, Summary } from "./records.ts";
import { findUp, isOnBranch, type TreeNode } from "./tree.ts";

// The API signs a thinking block against all that came before it. These functions tell whether a
// block would still be accepted.

/** The one reason for a drop that does not pass. A block skipped for its model works again later. */
const PREFIX_CHANGED = "prefix_binding_mismatch";

type Request = Pick<ReplyNode, "at" | "summaryId" | "leftOutIds">;

/** Whether anything that a request carried, down to this depth, has been left out since. */
export type ChangedSince = (request: Request, depth: number) => boolean;

export function changesOnBranch(log: Log, tip: TreeNode | undefined): ChangedSince {
  const changes = leftOutsOnBranch(log, tip);
  return ({ at, summaryId, leftOutIds }, depth) =>
    changes.some((change) => {
      if (change.depth > depth) return false;
      if (!leftOutIds) return change.at > at;
      return change.depth > cutDepth(log, summaryId) && !leftOutIds.includes(change.id);
    });
}

/** A request records these, since its time does not tell what another device had left out by then. */
export function leftOutIdsOf(
  log: Log,
  tip: TreeNode | undefined,
  summaryId: string | undefined,
): string[] {
  const cut = cutDepth(log, summaryId);
  return leftOutsOnBranch(log, tip).flatMap(({ id, depth }) => (depth > cut ? [id] : []));
}

function leftOutsOnBranch(
  log: Log,
  tip: TreeNode | undefined,
): { id: string; at: number; depth: number }[] {
  return log.leftOuts.flatMap(({ id, targetId, at }) => {
    const node = log.nodes.get(targetId);
    return node && isOnBranch(node, tip) ? [{ id, at, depth: node.depth }] : [];
  });
}

function cutDepth(log: Log, summaryId: string | undefined): number {
  return cutOf(log, summaryById(log, summaryId))?.depth ?? -1;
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
  summary: Summary,
  keepsThinking: boolean,
): (reply: ReplyNode) => boolean {
  // This summary, the one that it folded in, and so on, for as long as each cut was clean.
  const chain: Summary[] = [];
  let next = keepsThinking ? summary : undefined;
  while (next && !chain.includes(next)) {
    chain.push(next);
    next = next.ticket.foldedKeepsThinking ? summaryById(log, next.ticket.foldedId) : undefined;
  }
  return (reply) => {
    if (reply.summaryId === summary.id) return true;
    const since = chain.findIndex(({ ticket }) => ticket.foldedId === reply.summaryId) + 1;
    const isSameSetup = reply.setup === summary.ticket.setup;
    return (
      since > 0 &&
      isSameSetup &&
      !chain.slice(0, since).some((each) => isFromOlderDeploy(log, each, reply))
    );
  };
}

/** A deploy came while the summary was being written, and the reply is from after it. */
function isFromOlderDeploy(log: Log, summary: Summary, reply: ReplyNode): boolean {
  const { ticket, fingerprint } = summary;
  if (setupChange(fingerprint, reply.fingerprint) === undefined) return false;
  // A run that was posted again keeps its first time, so the branch is asked as well.
  const covered = findUp(cutOf(log, summary), ({ record }) => record.kind === "reply")?.record;
  return reply.at > ticket.at || (covered?.kind === "reply" && covered.fingerprint === fingerprint);
}

/** Sent again, such a block would damage every later summary, and the thinking kept after it. */
export function wasDroppedForGood(log: Log, reply: ReplyNode, block: Block): boolean {
  return (log.dropped.get(reply.id) ?? []).some(
    (drop) =>
      drop.reason === PREFIX_CHANGED && reply.content[droppedBlock(drop).blockIndex] === block,
  );
}

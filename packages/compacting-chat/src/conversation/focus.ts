import { type Log, openRunAt } from "./log.ts";
import { findUp, isOnBranch, isQuestion, lastShownTip, type TreeNode } from "./tree.ts";

// Which branch to show, for records that another page or an earlier visit wrote.

/** The id of the node that the chat last went on from. In a partial log it may not be loaded. */
export function focusedId({ openRuns, focus }: Log): string | undefined {
  const run = openRuns.at(-1);
  return run && run.at > (focus?.at ?? 0) ? run.parentId : focus?.id;
}

/** The branch that was in view when the log was last written. */
export function focusedTip(log: Log): TreeNode | undefined {
  const node = log.nodes.get(focusedId(log) ?? "") ?? [...log.nodes.values()].at(-1);
  // A reply that is being written again grows from a node that has a child already.
  return openRunAt(log, node) ? node : lastShownTip(node);
}

/** After another writer's records: its branch, unless it has only gone on with a turn begun earlier. */
export function tipToFollow(log: Log, tip: TreeNode | undefined): TreeNode | undefined {
  const focused = focusedTip(log);
  if (!tip || !focused) return focused;
  const fork = isOnBranch(focused, tip)
    ? openRunAt(log, focused)
    : findUp(focused, ({ parent }) => !parent || isOnBranch(parent, tip))?.record;
  const turnedAt = Math.max(fork?.at ?? 0, findUp(focused, isQuestion)?.record.at ?? 0);
  if (fork && turnedAt > tip.shownAt) return focused;
  return openRunAt(log, tip) ? tip : lastShownTip(tip);
}

import type { NodeRecord } from "./records.ts";

/** A record linked into the tree. A branch is named by its last node, the tip. */
export interface TreeNode<Record extends NodeRecord = NodeRecord> {
  record: Record;
  parent: TreeNode | undefined;
  children: TreeNode[];
  depth: number;
  /** A far ancestor, so that any ancestor is a few steps away however long the branch is. */
  shortcut: TreeNode | undefined;
  /** This node if it is a message of the transcript, or else the nearest message above it. */
  messageId: string | undefined;
  /** The position of that message in the transcript. */
  messageIndex: number;
  /** The depth of the last switch of setup on the way here, or -1. */
  switchDepth: number;
  /** When it was added, or when the person last turned to it. */
  shownAt: number;
}

export function createNode(record: NodeRecord, parent: TreeNode | undefined): TreeNode {
  const depth = (parent?.depth ?? -1) + 1;
  const isMessage = record.kind === "user" || record.kind === "reply";
  const node: TreeNode = {
    record,
    parent,
    children: [],
    depth,
    shortcut: parent && shortcutBelow(parent),
    messageId: isMessage ? record.id : parent?.messageId,
    messageIndex: (parent?.messageIndex ?? -1) + (isMessage ? 1 : 0),
    switchDepth: record.kind === "setup" ? depth : (parent?.switchDepth ?? -1),
    shownAt: record.at,
  };
  parent?.children.push(node);
  return node;
}

/** Two shortcuts of one length make one of twice the length, as in a skip list. */
function shortcutBelow(parent: TreeNode): TreeNode {
  const near = parent.shortcut;
  const far = near?.shortcut;
  return far && parent.depth - near.depth === near.depth - far.depth ? far : parent;
}

export function ancestorAt(tip: TreeNode | undefined, depth: number): TreeNode | undefined {
  let node = tip;
  while (node && node.depth > depth) {
    node = node.shortcut && node.shortcut.depth >= depth ? node.shortcut : node.parent;
  }
  return node;
}

export function isOnBranch(node: TreeNode | undefined, tip: TreeNode | undefined): boolean {
  return node !== undefined && ancestorAt(tip, node.depth) === node;
}

/** The tip itself or the nearest node above it that passes the test. */
export function findUp(
  tip: TreeNode | undefined,
  test: (node: TreeNode) => boolean,
): TreeNode | undefined {
  let node = tip;
  while (node && !test(node)) node = node.parent;
  return node;
}

/** For a result, the reply whose call it answers. Any other node is returned as it is. */
export function replyAbove(node: TreeNode): TreeNode | undefined {
  return findUp(node, ({ record }) => record.kind !== "result");
}

/** The nodes of a branch that lie deeper than `depth`, oldest first. */
export function nodesBelow(depth: number, tip: TreeNode | undefined): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let node = tip; node && node.depth > depth; node = node.parent) nodes.push(node);
  return nodes.reverse();
}

/** Of the branches through this node, the one that was in view last. */
export function lastShownTip(start: TreeNode | undefined): TreeNode | undefined {
  let tip: TreeNode | undefined;
  const pending = start ? [start] : [];
  for (const node of pending) {
    for (const child of node.children) pending.push(child);
    if (node.children.length === 0 && node.shownAt >= (tip?.shownAt ?? -Infinity)) tip = node;
  }
  return tip;
}

export function isQuestion({ record }: TreeNode): boolean {
  return record.kind === "user";
}

/** A turn is a question and all that follows it. The first may lack its question. */
export function splitIntoTurns(nodes: TreeNode[]): TreeNode[][] {
  const turns: TreeNode[][] = [];
  for (const node of nodes) {
    if (turns.length === 0 || isQuestion(node)) turns.push([node]);
    else turns.at(-1)!.push(node);
  }
  return turns;
}

/** The nodes of the turn that the branch ends in. */
export function lastTurn(tip: TreeNode | undefined): TreeNode[] {
  return nodesBelow((findUp(tip, isQuestion)?.depth ?? 0) - 1, tip);
}

/** The node that an alternative to this message follows. A reply brings its own operator message. */
export function originOf({ parent }: TreeNode): TreeNode | undefined {
  return parent?.record.kind === "operator" ? parent.parent : parent;
}

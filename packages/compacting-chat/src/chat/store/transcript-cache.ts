import { replaceEqualDeep } from "@tanstack/react-query";
import { droppedBlock, type Log, siblingsOf } from "../../conversation/log.ts";
import type { ChatMessage } from "../../conversation/message.ts";
import type { ChatRecord } from "../../conversation/records.ts";
import { hasFiles, messagesOfTurn, type OpenTurn } from "../../conversation/transcript.ts";
import {
  ancestorAt,
  findUp,
  isOnBranch,
  isQuestion,
  lastTurn,
  nodesBelow,
  splitIntoTurns,
  type TreeNode,
} from "../../conversation/tree.ts";
import { List } from "./list.ts";

export interface Transcript {
  messageList: List<ChatMessage>;
  idList: List<string>;
}

type Update = (
  log: Log,
  tip: TreeNode | undefined,
  coveredDepth: number,
  openTurn: OpenTurn,
) => Transcript;

/**
 * Keeps the messages of the branch in view. An update derives the turns that changed and no others,
 * and a message that looks as it did stays the same object.
 */
export function createTranscriptCache(): Update {
  let messageList = new List<ChatMessage>();
  let idList = new List<string>();
  let last = { nodes: new Map(), arrivals: 0, tip: undefined as TreeNode | undefined, covered: -1 };

  return (log, tip, coveredDepth, openTurn) => {
    const isSameTree = log.nodes === last.nodes;
    // Older records shift every position, so then the old messages are found by id.
    const shifted = isSameTree
      ? undefined
      : new Map(messageList.toArray().map((each) => [each.id, each]));
    const derived = new Map<number, ChatMessage>();

    function derive(turn: TreeNode[]): void {
      const isLast = turn.at(-1) === tip;
      for (const fresh of messagesOfTurn(log, turn, coveredDepth, isLast ? openTurn : undefined)) {
        const index = log.nodes.get(fresh.id)!.messageIndex;
        const old = shifted ? shifted.get(fresh.id) : messageList.at(index);
        const message = old?.content === fresh.content ? replaceEqualDeep(old, fresh) : fresh;
        derived.set(index, message);
      }
    }

    const fork = isSameTree ? findUp(last.tip, (node) => isOnBranch(node, tip)) : undefined;
    const start = findUp(fork, isQuestion)?.depth ?? 0;
    const arrived = start > 0 ? log.arrivals.slice(last.arrivals) : [];
    const touched = new Set([
      ...arrived.map((record) => nodeTouchedBy(log, record, tip)),
      ...filesBetween(last.covered, coveredDepth, tip),
    ]);
    for (const node of touched) {
      if (node && node.depth < start && isOnBranch(node, tip)) derive(turnAround(node, tip));
    }
    for (const turn of splitIntoTurns(nodesBelow(start - 1, tip))) derive(turn);
    const length = (tip?.messageIndex ?? -1) + 1;
    messageList = messageList.with(length, derived);
    idList = idList.with(
      length,
      [...derived].map(([index, { id }]) => [index, id]),
    );
    last = { nodes: log.nodes, arrivals: log.arrivals.length, tip, covered: coveredDepth };
    return { messageList, idList };
  };
}

/** The node whose message looks different because of this record, if there is one. */
function nodeTouchedBy(
  log: Log,
  record: ChatRecord,
  tip: TreeNode | undefined,
): TreeNode | undefined {
  if (record.kind === "dropped") return log.nodes.get(droppedBlock(record).messageId);
  if ("targetId" in record) return log.nodes.get(record.targetId);
  const node = log.nodes.get(record.id);
  const siblings = node?.messageId === record.id ? siblingsOf(log, node) : [];
  return siblings.map((id) => log.nodes.get(id)).find((each) => isOnBranch(each, tip));
}

/** Files between the old cut and the new one have just gone under a summary, or come back. */
function filesBetween(a: number, b: number, tip: TreeNode | undefined): TreeNode[] {
  return nodesBelow(Math.min(a, b), ancestorAt(tip, Math.max(a, b))).filter(hasFiles);
}

function turnAround(node: TreeNode, tip: TreeNode | undefined): TreeNode[] {
  let end = node;
  while (end !== tip) {
    const next = ancestorAt(tip, end.depth + 1)!;
    if (isQuestion(next)) break;
    end = next;
  }
  return lastTurn(end);
}

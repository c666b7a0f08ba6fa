import { hasMark, type Log } from "./log.ts";
import { isWhollyLeftOut, lastNodeOf, reasonFor, startsTurn } from "./prompt-messages.ts";
import type { Prompt } from "./prompt.ts";
import {
  factId,
  type LeftOutFile,
  type LeftOutReason,
  type NewRecord,
  type RecordOf,
} from "./records.ts";
import { leftOutResult } from "./tool-results.ts";
import { findUp, isOnBranch, nodesBelow, type TreeNode } from "./tree.ts";

const NO_ANSWER = ["tool_use", "pause_turn", "refusal", "stopped", "error"];

/** What has to be left out for a request to succeed. */
export interface Blame {
  reason: LeftOutReason;
  ids: string[];
  /** With `rejected-file`: the files at fault in each of `ids`. Without it, all their files are. */
  files?: Map<string, LeftOutFile[]>;
}

/** The records that leave out what is blamed and is still sent. */
export function recordsOfBlame(
  log: Log,
  { reason, ids, files: blamed }: Blame,
): NewRecord<RecordOf<"left-out">>[] {
  return [...new Set(ids)].flatMap((targetId) => {
    const earlier = log.leftOut.get(targetId)?.files ?? [];
    const files = blamed && [...earlier, ...blamed.get(targetId)!];
    const id = factId(
      reason,
      [targetId, ...(files ?? []).map((file) => file.blockIndex)].join("."),
    );
    if (log.records.has(id)) return [];
    const target = log.records.get(targetId);
    const isReplaced = target?.kind === "result" && isWhollyLeftOut(reason);
    const replacement = isReplaced ? leftOutResult(target, reason) : undefined;
    return [{ kind: "left-out", id, targetId, reason, files, replacement }];
  });
}

/**
 * What the person and their tools said in the last turn, unless another reply relies on it. If
 * that has been tried, all that was said since the model last finished an answer.
 */
export function refusedTurn(log: Log, { messages }: Prompt, tip: TreeNode): Blame {
  const isAnswer = ({ record }: TreeNode): boolean =>
    hasMark(log, "ended", record.id) ||
    (record.kind === "reply" && !NO_ANSWER.includes(record.stopReason ?? ""));
  const answerDepth = findUp(tip, isAnswer)?.depth ?? -1;
  const isRepeat = nodesBelow(answerDepth, tip).some((node) => reasonFor(log, node) === "refused");
  const turnStart = Math.max(0, messages.findLastIndex(startsTurn));
  const suspects = isRepeat
    ? messages.filter((each) => each.role !== "operator" && lastNodeOf(each).depth > answerDepth)
    : messages.slice(turnStart).filter(({ role }) => role === "user");
  const nodes = suspects
    .flatMap((message) => message.nodes)
    .filter(({ children }) => children.every((child) => isOnBranch(child, tip)));
  return { reason: "refused", ids: idsOf(nodes) };
}

export function idsOf(nodes: TreeNode[] = []): string[] {
  return nodes.map(({ record }) => record.id);
}

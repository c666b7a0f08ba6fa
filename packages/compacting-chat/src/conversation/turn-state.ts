import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { isToolCall } from "../protocol/blocks.ts";
import type { CallPlan } from "../protocol/wire.ts";
import { hasMark, type Log } from "./log.ts";
import { isSent, isWhollyLeftOut, reasonFor } from "./prompt-messages.ts";
import { sentContent } from "./reply.ts";
import { findUp, lastTurn, type TreeNode } from "./tree.ts";

// Where a turn stands follows from the log alone, so any page can take it up after a reload.

export interface OpenCall extends CallPlan {
  messageId: string;
  use: BetaToolUseBlock;
  /** It was handed to its tool, on this page or another, and must not be again. */
  isStarted: boolean;
}

/** The calls at the tip of the branch that have no result. */
export function openCalls(log: Log, tip: TreeNode | undefined): OpenCall[] {
  const answered = new Set<string>();
  let node = tip;
  for (; node?.record.kind === "result"; node = node.parent) answered.add(node.record.callId);
  if (node?.record.kind !== "reply" || isWhollyLeftOut(reasonFor(log, node))) return [];
  const reply = node.record;
  return sentContent(reply)
    .filter(isToolCall)
    .filter(({ id }) => !answered.has(id))
    .map((use) => ({
      ...reply.calls?.find(({ id }) => id === use.id),
      id: use.id,
      messageId: reply.id,
      use,
      isStarted: hasMark(log, "started", use.id),
    }));
}

/** Whether the model speaks next, once any open calls have their results. */
export function awaitsReply(log: Log, tip: TreeNode | undefined): boolean {
  const last = findUp(tip, ({ record }) => record.kind !== "setup")?.record;
  const isPaused =
    last?.kind === "reply" && last.stopReason === "pause_turn" && sentContent(last).length > 0;
  return (isPaused || last?.kind === "user" || last?.kind === "result") && isTurnSent(log, tip);
}

/** With all of the last turn left out, a request would end on the answer to the turn before. */
function isTurnSent(log: Log, tip: TreeNode | undefined): boolean {
  return lastTurn(tip).some((node) => {
    const { record } = node;
    const reason = reasonFor(log, node);
    if (record.kind === "reply") return isSent(record, reason);
    return record.kind === "user" && !isWhollyLeftOut(reason);
  });
}

/** Whether the branch stops in the middle of a turn that does not wait for the person. */
export function isUnfinished(
  log: Log,
  tip: TreeNode | undefined,
  waitsForPerson: (call: OpenCall) => boolean,
): boolean {
  if (!tip) return false;
  const calls = openCalls(log, tip);
  if (calls.length > 0) return !calls.some(waitsForPerson);
  const hasFailed = tip.record.kind === "reply" && tip.record.stopReason === "error";
  return hasFailed || (awaitsReply(log, tip) && !hasMark(log, "ended", tip.record.id));
}

const BROKEN_OFF = [
  "stopped",
  "error",
  "max_tokens",
  "model_context_window_exceeded",
  "schema_enforcement_failed",
  "server_timeout",
];

export function isBrokenOff({ record }: TreeNode): boolean {
  if (record.kind !== "reply") return false;
  const lostItsCalls = record.stopReason === "tool_use" && !sentContent(record).some(isToolCall);
  return (
    lostItsCalls || record.output === "invalid" || BROKEN_OFF.includes(record.stopReason ?? "")
  );
}

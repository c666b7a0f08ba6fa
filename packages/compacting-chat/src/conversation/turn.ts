import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { isToolCall } from "../protocol/blocks.ts";
import type { CallPlan } from "../protocol/wire.ts";
import { isSent, isWhollyLeftOut } from "./entries.ts";
import { hasMark, type Log, type Path, type Place } from "./log.ts";
import { sentContent } from "./reply.ts";

export interface OpenCall extends CallPlan {
  messageId: string;
  use: BetaToolUseBlock;
  /** It was handed to its tool, here or in another tab, and must not be again. */
  isStarted: boolean;
}

/** The calls at the tip of the branch that have no result. */
export function openCalls(log: Log, path: Path): OpenCall[] {
  const answered = new Set<string>();
  let place = path.at(-1);
  for (; place?.node.kind === "result"; place = place.parent) answered.add(place.node.callId);
  const reply = place?.node;
  if (reply?.kind !== "reply" || isWhollyLeftOut(log.leftOut.get(reply.id)?.reason)) return [];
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
export function awaitsReply(log: Log, path: Path): boolean {
  const node = path.findLast((place) => place.node.kind !== "setup")?.node;
  const isPaused =
    node?.kind === "reply" && node.stopReason === "pause_turn" && !!sentContent(node)[0];
  return (isPaused || node?.kind === "user" || node?.kind === "result") && isTurnSent(log, path);
}

/** With all of the last turn left out, a request would end on the answer to the turn before. */
function isTurnSent(log: Log, path: Path): boolean {
  const start = path.findLastIndex(({ node }) => node.kind === "user");
  return path.slice(Math.max(start, 0)).some(({ node }) => {
    const reason = log.leftOut.get(node.id)?.reason;
    return node.kind === "reply"
      ? isSent(node, reason)
      : node.kind === "user" && !isWhollyLeftOut(reason);
  });
}

/** Whether the branch stops in the middle of a turn that does not wait for the person. */
export function isCutOff(log: Log, path: Path): boolean {
  const calls = openCalls(log, path);
  if (calls[0]) return calls.every((call) => call.isStarted || !call.needsApproval);
  return awaitsReply(log, path) && !hasMark(log, "ended", path.at(-1)!.node.id);
}

const BROKEN_OFF = [
  "stopped",
  "error",
  "max_tokens",
  "model_context_window_exceeded",
  "schema_enforcement_failed",
  "server_timeout",
];

export function isBrokenOff({ node }: Place): boolean {
  if (node.kind !== "reply") return false;
  const lostItsCalls = node.stopReason === "tool_use" && !sentContent(node).some(isToolCall);
  return lostItsCalls || BROKEN_OFF.includes(node.stopReason ?? "");
}

/** The node that an alternative to this message follows. A reply brings its own operator message. */
export function originOf({ parent }: Place): Place | undefined {
  return parent?.node.kind === "operator" ? parent.parent : parent;
}

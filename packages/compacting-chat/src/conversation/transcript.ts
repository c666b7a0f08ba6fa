import { isFile, outputTextOf } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import { droppedBlock, type Log, metadataOf, siblingsOf } from "./log.ts";
import type { ChatMessage, ToolCallState, ToolCallStatus, ToolResult } from "./message.ts";
import type { ReplyNode, ResultNode, UserNode } from "./records.ts";
import { isUnknown } from "./tool-results.ts";
import { serverOutcomes, statusOfResult, type ToolCall, toolCallsOf } from "./tool-status.ts";
import type { TreeNode } from "./tree.ts";

/** What the log cannot tell about the turn that a branch ends in. */
export interface OpenTurn {
  /** The finished blocks of the reply that is streaming. */
  streamed: Block[];
  stateOfOpen: (call: ToolCall) => ToolCallState;
}

const FINISHED: OpenTurn = { streamed: [], stateOfOpen: () => ({ status: "cancelled" }) };
/** Initial messages are stamped 1, 2, 3 and so on, which orders them and is no date. */
const EARLIEST_DATE = Date.UTC(2000, 0);

/** The messages that the person sees of one turn. A summary covers it down to `coveredDepth`. */
export function messagesOfTurn(
  log: Log,
  turn: TreeNode[],
  coveredDepth: number,
  { streamed, stateOfOpen }: OpenTurn = FINISHED,
): ChatMessage[] {
  const outcomes = outcomesIn(turn, streamed);
  return turn.flatMap((node, index) => {
    const { record } = node;
    if (record.kind !== "user" && record.kind !== "reply") return [];
    const results = resultsAfter(turn, index);
    const message = messageOf(log, node as TreeNode<UserNode | ReplyNode>);
    if (node.depth <= coveredDepth && [node, ...results].some(hasFiles)) {
      message.filesSummarized = true;
    }
    if (record.kind === "user") return [message];
    const toolCalls = toolCallsOf(record.content, outcomes, stateOfOpen);
    return [{ ...message, ...replyFields(log, node as TreeNode<ReplyNode>, results), toolCalls }];
  });
}

export function createdAtOf(record: { at: number; createdAt?: number }): number | undefined {
  return record.createdAt ?? (record.at > EARLIEST_DATE ? record.at : undefined);
}

export function hasFiles({ record }: TreeNode): boolean {
  const content = "content" in record ? record.content : "";
  return typeof content !== "string" && (content as Block[]).some(isFile);
}

function outcomesIn(turn: TreeNode[], streamed: Block[]): Map<string, ToolCallStatus> {
  const recorded = turn.flatMap(({ record }): [string, ToolCallStatus][] => {
    if (record.kind === "result") return [[record.callId, statusOfResult(record)]];
    return record.kind === "reply" ? serverOutcomes(record.content) : [];
  });
  return new Map([...recorded, ...serverOutcomes(streamed)]);
}

function resultsAfter(turn: TreeNode[], index: number): TreeNode<ResultNode>[] {
  let end = index + 1;
  while (turn[end]?.record.kind === "result") end++;
  return turn.slice(index + 1, end) as TreeNode<ResultNode>[];
}

function messageOf(log: Log, node: TreeNode<UserNode | ReplyNode>): ChatMessage {
  const { id, kind, content } = node.record;
  return {
    id,
    role: kind === "user" ? "user" : "assistant",
    content,
    siblingIds: siblingsOf(log, node),
    createdAt: createdAtOf(node.record),
    metadata: metadataOf(log, node.record),
    leftOut: leftOutOf(log, node),
  };
}

function replyFields(
  log: Log,
  node: TreeNode<ReplyNode>,
  results: TreeNode<ResultNode>[],
): Partial<ChatMessage> {
  const { id, content, omit, stopReason, usage, model, edited, fingerprint } = node.record;
  const operator = node.parent?.record.kind === "operator" ? node.parent : undefined;
  const byCall = results.map(
    (result) => [result.record.callId, toolResultOf(log, result)] as const,
  );
  return {
    stopReason,
    usage,
    model,
    output: node.record.output === "valid" ? parseOutput(content) : undefined,
    edited: edited || fingerprint === undefined,
    toolResults: byCall.length > 0 ? Object.fromEntries(byCall) : undefined,
    leftOut:
      omit?.length === content.length
        ? { reason: "unfinished" }
        : (leftOutOf(log, node) ?? leftOutOf(log, operator)),
    droppedThinking: log.dropped.get(id)?.map((drop) => ({
      blockIndex: droppedBlock(drop).blockIndex,
      reason: drop.reason ?? "unknown",
      cause: drop.cause,
    })),
  };
}

/** The route found it valid, but an imported record can say anything. */
function parseOutput(content: Block[]): unknown {
  try {
    return JSON.parse(outputTextOf(content));
  } catch {
    return undefined;
  }
}

function toolResultOf(log: Log, node: TreeNode<ResultNode>): ToolResult {
  const { content, isError, denied, data } = node.record;
  const ending = isUnknown(node.record) ? { isUnknown: true } : { isError, denied };
  return { content, ...ending, data, leftOut: leftOutOf(log, node) };
}

function leftOutOf(log: Log, node: TreeNode | undefined): ChatMessage["leftOut"] {
  const record = node && log.leftOut.get(node.record.id);
  return record && { reason: record.reason, files: record.files };
}

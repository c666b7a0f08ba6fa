import { isToolCall } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import type { ToolCallState, ToolCallStatus } from "./message.ts";
import { isUnknown, type Outcome } from "./tool-results.ts";

export type ToolCall = Extract<Block, { type: "tool_use" | "server_tool_use" | "mcp_tool_use" }>;

export function isAnyToolCall(block: Block): block is ToolCall {
  return isToolCall(block) || block.type === "server_tool_use" || block.type === "mcp_tool_use";
}

/**
 * The state of each call in `content`. `outcomes` holds those that have a result, and
 * `stateOfOpen` speaks for the rest.
 */
export function toolCallsOf(
  content: Block[],
  outcomes: Map<string, ToolCallStatus>,
  stateOfOpen: (call: ToolCall) => ToolCallState,
): Record<string, ToolCallState> | undefined {
  const calls = content.filter(isAnyToolCall).map((call): [string, ToolCallState] => {
    const status = outcomes.get(call.id);
    return [call.id, status ? { status } : stateOfOpen(call)];
  });
  return calls.length > 0 ? Object.fromEntries(calls) : undefined;
}

export function statusOfResult(result: Outcome): ToolCallStatus {
  if (result.denied) return "denied";
  if (result.cancelled) return "cancelled";
  if (isUnknown(result)) return "unknown";
  return result.isError ? "failed" : "done";
}

/** Anthropic's own tools answer in a block of the same reply or of a later one. */
export function serverOutcomes(blocks: Block[]): [callId: string, ToolCallStatus][] {
  return blocks.flatMap((block): [string, ToolCallStatus][] => {
    if (!("tool_use_id" in block)) return [];
    const { is_error, content } = block as { is_error?: boolean; content?: { type?: string } };
    return [[block.tool_use_id, is_error || content?.type?.endsWith("_error") ? "failed" : "done"]];
  });
}

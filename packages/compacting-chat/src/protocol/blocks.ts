import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { Block } from "./wire.ts";

export function isThinking(block: Block): boolean {
  return block.type === "thinking" || block.type === "redacted_thinking";
}

export function isToolCall(block: Block): block is BetaToolUseBlock {
  return block.type === "tool_use";
}

export function isFile(block: Block): boolean {
  return block.type === "image" || block.type === "document" || block.type === "container_upload";
}

export function isBlankText(block: Block): boolean {
  return block.type === "text" && !block.text.trim();
}

/** Calls of Anthropic's own tools that have no result in these blocks. */
export function openServerCalls(blocks: Block[]): Block[] {
  return blocks.filter(
    (call) =>
      (call.type === "server_tool_use" || call.type === "mcp_tool_use") &&
      !blocks.some((block) => "tool_use_id" in block && block.tool_use_id === call.id),
  );
}

export function textBlock(text: string): { type: "text"; text: string } {
  return { type: "text", text };
}

export const BYTES_PER_TOKEN = 4;

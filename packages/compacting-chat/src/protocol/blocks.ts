import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { Block } from "./wire.ts";

/** Blocks are the API's, so no more is checked than this library relies on. */
export function isBlock(value: unknown): value is Block {
  const { type, text } = Object(value) as { type?: unknown; text?: unknown };
  return type === "text" ? typeof text === "string" : typeof type === "string";
}

export function isThinking(block: Block): boolean {
  return block.type === "thinking" || block.type === "redacted_thinking";
}

/** Tells one thinking block from all others, wherever it stands in a request. */
export function thinkingKey(block: Block): string | undefined {
  if (block.type === "thinking") return block.signature.slice(-32);
  return block.type === "redacted_thinking" ? block.data.slice(-32) : undefined;
}

export function isToolCall(block: Block): block is BetaToolUseBlock {
  return block.type === "tool_use";
}

export function isFile(block: Block): boolean {
  return block.type === "image" || block.type === "document" || block.type === "container_upload";
}

export const QUESTION_BLOCKS = ["text", "image", "document", "search_result", "container_upload"];

/** Whether a question may hold this. A tool's result is a record of its own, which the route can check. */
export function isQuestionBlock(value: unknown): value is Block {
  const { type, text } = Object(value) as { type: string; text?: unknown };
  return type === "text" ? typeof text === "string" : QUESTION_BLOCKS.includes(type);
}

export function isBlankText(block: Block): boolean {
  return block.type === "text" && !block.text.trim();
}

export type ServerCall = Extract<Block, { type: "server_tool_use" | "mcp_tool_use" }>;

/** Calls of Anthropic's own tools that no result follows in these blocks. */
export function openServerCalls(blocks: Block[]): ServerCall[] {
  const results = new Set<string>();
  const open: ServerCall[] = [];
  for (const block of blocks.toReversed()) {
    if (block.type === "server_tool_use" || block.type === "mcp_tool_use") {
      if (!results.delete(block.id)) open.push(block);
    } else if ("tool_use_id" in block) results.add(block.tool_use_id);
  }
  return open.reverse();
}

/** The id of the code execution call that this block was made inside. */
export function callerOf(block: Block): string | undefined {
  return (block as { caller?: { tool_id?: string } | null }).caller?.tool_id;
}

export function hasCitations(block: Block): boolean {
  return block.type === "text" && (block.citations ?? []).length > 0;
}

export function textsOf(content: Block[]): string[] {
  return content.flatMap((block) => (block.type === "text" ? [block.text] : []));
}

/** Under an output format, the JSON is a reply's last text. Words before a tool call are prose. */
export function outputTextOf(content: Block[]): string {
  return textsOf(content).at(-1) ?? "";
}

export function textBlock(text: string): { type: "text"; text: string } {
  return { type: "text", text };
}

export const BYTES_PER_TOKEN = 4;

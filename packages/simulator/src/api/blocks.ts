import type { Block, BlockOf, Message } from "./schema.ts";

export type ThinkingBlock = BlockOf<"thinking" | "redacted_thinking">;
export type ServerCall = Extract<Block, { type: "server_tool_use" | "mcp_tool_use" }>;
type ServerResult = Exclude<Extract<Block, { tool_use_id: string }>, { type: "tool_result" }>;

export function isThinking(block: Block | undefined): block is ThinkingBlock {
  return block?.type === "thinking" || block?.type === "redacted_thinking";
}

export function isServerCall(block: Block | undefined): block is ServerCall {
  return block?.type === "server_tool_use" || block?.type === "mcp_tool_use";
}

export function isServerResult(block: Block | undefined): block is ServerResult {
  return block?.type.endsWith("_tool_result") ?? false;
}

export function runsCode(block: Block): boolean {
  return isServerCall(block) && block.name.endsWith("code_execution");
}

/** The id of the code execution call that this block was made inside. */
export function callerOf(block: Block): string | undefined {
  return Object(Object(block).caller).tool_id as string | undefined;
}

export function isBlank(block: Block): boolean {
  return block.type === "text" && !block.text.trim();
}

export function isEffortOnly(message: Message): boolean {
  return message.role === "system" && !message.content.length && !!message.output_config?.effort;
}

/** The blocks ahead of a reply's last `fallback` block that must not be sent back. */
export function abandonedBlocks(content: Block[]): Block[] {
  const fallback = content.findLastIndex((block) => block.type === "fallback");
  if (fallback < 1) return [];
  const answered = new Set(content.filter(isServerResult).map((block) => block.tool_use_id));
  return content
    .slice(0, fallback)
    .filter((block) =>
      isServerCall(block)
        ? !answered.has(block.id)
        : isThinking(block) || block.type === "tool_use" || block.type === "connector_text",
    );
}

/** The names of the tools that a block brings into the prompt by reference. */
export function referencedTools(block: Block): string[] {
  switch (block.type) {
    case "tool_reference":
      return [block.tool_name];
    case "tool_addition":
      return block.tool.type === "tool_reference" ? [block.tool.name] : [];
    case "tool_result":
      return block.content?.flatMap(referencedTools) ?? [];
    case "compaction":
      return block.tool_changes?.flatMap(referencedTools) ?? [];
    case "tool_search_tool_result": {
      const found: unknown = Object(block.content).tool_references;
      return Array.isArray(found) ? found.map((it) => String(Object(it).tool_name)) : [];
    }
    default:
      return [];
  }
}

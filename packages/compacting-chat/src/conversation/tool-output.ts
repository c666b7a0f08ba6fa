import { isBlankText } from "../protocol/blocks.ts";
import type { Block, ToolResultContent } from "../protocol/wire.ts";

const NO_OUTPUT = "(no output)";

/** What a tool returned, as content that the API accepts and that nothing can change later. */
export function toolOutput(value: unknown): ToolResultContent {
  if (typeof value === "string") return value.trim() ? value.toWellFormed() : NO_OUTPUT;
  const json = JSON.stringify(value) as string | undefined;
  if (!json || !Array.isArray(value) || !value[0] || !value.every(isBlock)) {
    return json ?? NO_OUTPUT;
  }
  const blocks = (JSON.parse(json) as Block[]).filter((block) => !isBlankText(block));
  return blocks[0] ? (blocks as ToolResultContent) : NO_OUTPUT;
}

/** Strict, since a list of an app's own records may well have a `type` of "text" or "image". */
function isBlock(value: unknown): boolean {
  const { type, text, source, ...rest } = (value ?? {}) as Record<string, unknown>;
  if (type === "text") {
    const extras = Object.keys(rest).filter(
      (key) => key !== "citations" && key !== "cache_control",
    );
    return typeof text === "string" && extras.length === 0;
  }
  if (type === "image" || type === "document") return typeof source === "object" && !!source;
  if (type === "search_result") return Array.isArray(rest.content);
  return type === "tool_reference" || type === "browser_state";
}

import { imageBlock, isImageMediaType, pdfDocument } from "../files/blocks.ts";
import { isBlankText, textBlock } from "../protocol/blocks.ts";
import type { Block, ToolResultContent } from "../protocol/wire.ts";

const NO_OUTPUT = "(no output)";

/** What a tool returned, as content that the API accepts and that nothing can change later. */
export function toolOutput(value: unknown): ToolResultContent {
  if (typeof value === "string") return value.trim() ? value.toWellFormed() : NO_OUTPUT;
  const json = JSON.stringify(value) as string | undefined;
  if (json === undefined) return NO_OUTPUT;
  const copy: unknown = JSON.parse(json);
  const isBlockList = Array.isArray(copy) && copy.length > 0 && copy.every(isBlock);
  const blocks = isBlockList ? (copy as Block[]) : mcpBlocks(copy);
  if (!blocks) return json;
  const said = blocks.filter((block) => !isBlankText(block));
  return said.length > 0 ? (said as ToolResultContent) : NO_OUTPUT;
}

/**
 * An MCP result, or just its `content`, if that holds a file. As JSON, the file would reach the
 * model as thousands of tokens of base64 that it cannot see.
 */
function mcpBlocks(result: unknown): Block[] | undefined {
  const { content, ...rest } = Array.isArray(result) ? { content: result } : fieldsOf(result);
  if (!Array.isArray(content)) return undefined;
  const files = content.map(mcpFile);
  if (files.every((file) => file === undefined)) return undefined;

  const blocks = content.map((item: unknown, index) => {
    if (isBlock(item)) return item as Block;
    const { type, text } = fieldsOf(item);
    const isText = type === "text" && typeof text === "string";
    return files[index] ?? textBlock(isText ? text.toWellFormed() : JSON.stringify(item));
  });
  // Fields such as `structuredContent` say something too. `isError: false` does not.
  const saysMore = Object.values(rest).some((field) => field !== false);
  return saysMore ? [...blocks, textBlock(JSON.stringify(rest))] : blocks;
}

function mcpFile(item: unknown): Block | undefined {
  const { type, resource, ...fields } = fieldsOf(item);
  if (type !== "image" && type !== "audio" && type !== "resource") return undefined;
  const { mimeType, blob, data = blob } = type === "resource" ? fieldsOf(resource) : fields;
  if (typeof mimeType !== "string" || typeof data !== "string") return undefined;
  if (isImageMediaType(mimeType)) return imageBlock(mimeType, data);
  if (mimeType === "application/pdf") return pdfDocument(data, undefined);
  return textBlock(`[A file of type ${mimeType}, which cannot be shown.]`);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** Strict, since a list of an app's own records may well have a `type` of "text" or "image". */
function isBlock(value: unknown): boolean {
  const { type, text, source, ...rest } = fieldsOf(value);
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

import type { Block, ChatMessage, ToolResult } from "compacting-chat";
import type { CitationMark } from "../props.ts";

export type FileBlock = Extract<Block, { type: "image" | "document" | "container_upload" }>;
type TextBlock = Extract<Block, { type: "text" }>;
type Citation = NonNullable<TextBlock["citations"]>[number];

export interface Source {
  title: string | undefined;
  url: string | undefined;
  quotes: string[];
}

export interface CallPart {
  type: "call";
  id: string;
  name: string;
  input: unknown;
  result: ToolResult | undefined;
}

interface TextPart {
  type: "text" | "thinking";
  text: string;
  citations?: CitationMark[];
}

export type Part = TextPart | { type: "file"; block: FileBlock } | CallPart;

export function isFile(block: Block): block is FileBlock {
  return block.type === "image" || block.type === "document" || block.type === "container_upload";
}

/** Regroups a reply's blocks as a reader sees them. Blocks of unknown types show nothing. */
export function toParts(message: ChatMessage): { parts: Part[]; sources: Source[] } {
  const parts: Part[] = [];
  const sources = new Map<string, Source>();
  const append = (type: "text" | "thinking", text: string, gap: string): TextPart => {
    const last = parts.at(-1);
    const part: TextPart = last?.type === type ? last : { type, text: "" };
    if (part !== last) parts.push(part);
    part.text += part.text && text ? gap + text : text;
    return part;
  };

  for (const block of message.content) {
    switch (block.type) {
      case "text":
        if (block.text) addMarks(append("text", block.text, ""), block, sources);
        break;
      case "thinking":
      case "redacted_thinking":
        append("thinking", block.type === "thinking" ? block.thinking : "", "\n\n");
        break;
      case "tool_use":
      case "server_tool_use":
      case "mcp_tool_use": {
        const { id, name, input } = block;
        parts.push({ type: "call", id, name, input, result: resultOf(id, message) });
        break;
      }
      default:
        if (isFile(block)) parts.push({ type: "file", block });
    }
  }
  return { parts, sources: [...sources.values()] };
}

/** Adds the block's sources to the list, and a mark for each after the block's last word. */
function addMarks(
  part: TextPart,
  { text, citations }: TextBlock,
  sources: Map<string, Source>,
): void {
  if (!citations) return;
  const offset = part.text.length - (text.length - text.trimEnd().length);
  const numbers = new Set(citations.map((citation) => addSource(citation, sources)));
  part.citations ??= [];
  for (const number of numbers) part.citations.push({ offset, number });
}

function addSource(citation: Citation, sources: Map<string, Source>): number {
  const url = "url" in citation ? citation.url : "source" in citation ? citation.source : undefined;
  const title = "title" in citation ? citation.title : citation.document_title;
  const key = url ?? `document ${"document_index" in citation ? citation.document_index : title}`;
  const source = sources.get(key) ?? { title: title ?? undefined, url, quotes: [] };
  if (!source.quotes.includes(citation.cited_text)) source.quotes.push(citation.cited_text);
  sources.set(key, source);
  return [...sources.keys()].indexOf(key) + 1;
}

const hostedResults = new WeakMap<Block, ToolResult>();

/** Anthropic's own tools answer in blocks of their own shapes. One in a later reply is not shown. */
function resultOf(id: string, { content, toolResults }: ChatMessage): ToolResult | undefined {
  if (toolResults?.[id]) return toolResults[id];
  const block = content.find((other) => "tool_use_id" in other && other.tool_use_id === id);
  if (!block || !("content" in block)) return undefined;
  // The reply streams on after the result, which may be a whole fetched page.
  const result = hostedResults.get(block) ?? {
    content: JSON.stringify(block.content, withoutOpaque, 2),
    isError: ("is_error" in block && block.is_error) || "error_code" in Object(block.content),
  };
  hostedResults.set(block, result);
  return result;
}

function withoutOpaque(key: string, value: unknown): unknown {
  return key.startsWith("encrypted_") || value === null ? undefined : value;
}

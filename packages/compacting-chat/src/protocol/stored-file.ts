import type { Block } from "./wire.ts";

/** Stands for the `source` of an image or a document whose data is in the route's database. */
export interface StoredSource {
  type: "stored";
  id: string;
  media_type: string;
  /** The length of the `data` that it stands for. */
  bytes: number;
}

export interface InlineSource {
  type: "base64" | "text";
  media_type: string;
  data: string;
}

export function storedSourceOf(block: Block): StoredSource | undefined {
  const source = sourceOf(block);
  return source.type === "stored" ? (source as unknown as StoredSource) : undefined;
}

export function inlineSourceOf(block: Block): InlineSource | undefined {
  const source = sourceOf(block);
  const hasData = typeof source.data === "string" && typeof source.media_type === "string";
  const isInline = hasData && (source.type === "base64" || source.type === "text");
  return isInline ? (source as unknown as InlineSource) : undefined;
}

export function withSource(block: Block, source: StoredSource | InlineSource): Block {
  return { ...block, source } as Block;
}

/** The blocks of a message, a record or a tool's outcome. */
export function blocksOf(holder: object): Block[] {
  return "content" in holder && Array.isArray(holder.content) ? (holder.content as Block[]) : [];
}

export function mapBlocks<Holder extends object>(
  holder: Holder,
  change: (block: Block) => Block,
): Holder {
  const blocks = blocksOf(holder);
  return blocks.length === 0 ? holder : { ...holder, content: blocks.map(change) };
}

function sourceOf(block: Block): Record<string, unknown> {
  const isFile = block?.type === "image" || block?.type === "document";
  return isFile ? (Object(block.source) as Record<string, unknown>) : {};
}

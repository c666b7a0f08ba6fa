import { BYTES_PER_TOKEN, isThinking } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import { type Entry, replyOf } from "./entries.ts";
import type { History } from "./history.ts";
import { hasFiles } from "./transcript.ts";

export interface Size {
  tokens: number;
  bytes: number;
}

export interface Measure extends Size {
  /** The part that no compaction removes: system prompt, tools and summary. */
  base: Size;
  /** One for each entry. With `base`, they add up to the whole. */
  sizes: Size[];
  /** How many entries the API has counted under the summary in use. */
  counted: number;
}

const IMAGE_TOKENS = 1600;
const PDF_BYTES_PER_TOKEN = 40;
const MESSAGE_BYTES = 40;
const encoder = new TextEncoder();
const blockSizes = new WeakMap<Block, Size>();

/** The API's last count, spread over the entries it covers, and estimates for the rest. */
export function measure({ summary, entries }: History, setupTokens: number): Measure {
  const sizes = entries.map(estimateEntry);
  const base = { tokens: setupTokens + (summary?.tokens ?? 0), bytes: summary?.seal.length ?? 0 };
  // A count belongs to the summary that it was made under.
  const counts = entries.map((entry) => {
    const reply = replyOf(entry);
    return !entry.isStale && reply?.summaryId === summary?.id ? reply?.contextTokens : undefined;
  });
  const counted = counts.findLastIndex(Boolean) + 1;
  const estimated = (count: number): number => totalOf(sizes.slice(0, count)).tokens;

  if (counted > 0) {
    const first = counts.findIndex(Boolean);
    const latest = counts[counted - 1]!;
    // What remained after a swap will remain after the next, whatever the route estimated. The
    // estimate of a file is too rough to tell what that was.
    const isRough = entries
      .slice(0, first)
      .some(({ places }) => places.some(({ node }) => "content" in node && hasFiles(node)));
    if (summary && !isRough)
      base.tokens = Math.max(base.tokens, counts[first]! - estimated(first + 1));
    base.tokens = Math.min(base.tokens, latest);
    const scale = (latest - base.tokens) / estimated(counted);
    for (const size of sizes.slice(0, counted)) size.tokens *= scale;
  }
  const { tokens, bytes } = totalOf([base, ...sizes]);
  return { tokens: Math.round(tokens), bytes, base, sizes, counted };
}

export function totalOf(sizes: Size[]): Size {
  const total = { tokens: 0, bytes: 0 };
  for (const { tokens, bytes } of sizes) {
    total.tokens += tokens;
    total.bytes += bytes;
  }
  return total;
}

function estimateEntry(entry: Entry): Size {
  const { node } = entry.places[0];
  const size = totalOf(entry.content.map(estimateBlock));
  size.bytes += MESSAGE_BYTES + (node.kind === "operator" ? node.seal.length : 0);
  // Thinking counts even when its text is not shown.
  const written = entry.isStale ? 0 : (replyOf(entry)?.usage?.outputTokens ?? 0);
  size.tokens = Math.max(size.tokens, written, 1);
  return size;
}

export function estimateBlock(block: Block): Size {
  let size = blockSizes.get(block);
  if (!size) {
    const bytes = byteLength(JSON.stringify(block));
    blockSizes.set(block, (size = { tokens: estimateTokens(block, bytes), bytes }));
  }
  return size;
}

function estimateTokens(block: Block, bytes: number): number {
  if (isThinking(block)) return 0;
  if (block.type === "image") return IMAGE_TOKENS;
  if (block.type === "document" && block.source?.type === "base64") {
    return bytes / PDF_BYTES_PER_TOKEN;
  }
  if (block.type === "tool_result" && Array.isArray(block.content)) {
    return totalOf((block.content as Block[]).map(estimateBlock)).tokens;
  }
  return bytes / BYTES_PER_TOKEN;
}

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

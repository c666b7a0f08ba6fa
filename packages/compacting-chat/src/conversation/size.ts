import { BYTES_PER_TOKEN, isFile, isThinking } from "../protocol/blocks.ts";
import { inlineSourceOf, storedSourceOf, withSource } from "../protocol/stored-file.ts";
import type { Block } from "../protocol/wire.ts";
import { type PromptMessage, replyOf, startsTurn } from "./prompt-messages.ts";
import type { Prompt } from "./prompt.ts";

export interface Size {
  tokens: number;
  bytes: number;
}

export interface MessageSize extends Size {
  /** The part of `tokens` that is files which the person attached. */
  fileTokens: number;
}

export interface PromptSize extends MessageSize {
  /** The part that no compaction removes: system prompt, tools and summary. */
  base: Size;
  /** One for each message. With `base`, they add up to the whole. */
  sizes: MessageSize[];
  /** How many messages the API has counted under the summary in use. */
  counted: number;
}

const IMAGE_TOKENS = 1600;
const PDF_BYTES_PER_TOKEN = 40;
const MESSAGE_BYTES = 40;
const encoder = new TextEncoder();
const blockSizes = new WeakMap<Block, Size>();

/** The API's last count, spread over the messages that it covers, and estimates for the rest. */
export function measure({ summary, messages }: Prompt, setupTokens: number): PromptSize {
  const sizes = messages.map(estimateMessage);
  const base = { tokens: setupTokens + (summary?.tokens ?? 0), bytes: summary?.seal.length ?? 0 };
  // A count belongs to the summary that it was made under.
  const counts = messages.map((message) => {
    const reply = replyOf(message);
    return !message.isStale && reply?.summaryId === summary?.id ? reply?.contextTokens : undefined;
  });
  const counted = counts.findLastIndex(Boolean) + 1;

  if (counted > 0) {
    const latest = counts[counted - 1]!;
    countFiles(sizes, counts, base.tokens);
    // What remained after a swap will remain after the next, whatever the route estimated.
    const first = counts.findIndex(Boolean);
    const remainder = counts[first]! - totalOf(sizes.slice(0, first + 1)).tokens;
    base.tokens = Math.min(latest, summary ? Math.max(base.tokens, remainder) : base.tokens);
    scaleTo(sizes.slice(0, counted), latest - base.tokens);
  }
  const { tokens, bytes } = totalOf([base, ...sizes]);
  const fileTokens = Math.round(fileTokensOf(sizes));
  return { tokens: Math.round(tokens), bytes, fileTokens, base, sizes, counted };
}

/**
 * A file's bytes say little about its tokens. Where the count rose between two replies by more
 * than the text between them explains, the files there account for the rest.
 */
function countFiles(sizes: MessageSize[], counts: (number | undefined)[], base: number): void {
  let start = 0;
  let before = base;
  for (const [index, count] of counts.entries()) {
    if (!count) continue;
    const between = sizes.slice(start, index + 1);
    const estimated = fileTokensOf(between);
    const actual = Math.max(0, count - before - (totalOf(between).tokens - estimated));
    for (const size of between.filter(({ fileTokens }) => fileTokens > 0)) {
      const fileTokens = (actual * size.fileTokens) / estimated;
      size.tokens += fileTokens - size.fileTokens;
      size.fileTokens = fileTokens;
    }
    start = index + 1;
    before = count;
  }
}

/** Files have their count already, so the text takes up the difference where it can. */
function scaleTo(sizes: MessageSize[], tokens: number): void {
  const files = fileTokensOf(sizes);
  const fileScale = files > tokens ? tokens / files : 1;
  const textScale = Math.max(0, tokens - files) / (totalOf(sizes).tokens - files);
  for (const size of sizes) {
    const text = (size.tokens - size.fileTokens) * textScale;
    size.fileTokens *= fileScale;
    size.tokens = text + size.fileTokens;
  }
}

function fileTokensOf(sizes: MessageSize[]): number {
  return sizes.reduce((sum, { fileTokens }) => sum + fileTokens, 0);
}

export function totalOf(sizes: Size[]): Size {
  const total = { tokens: 0, bytes: 0 };
  for (const { tokens, bytes } of sizes) {
    total.tokens += tokens;
    total.bytes += bytes;
  }
  return total;
}

function estimateMessage(message: PromptMessage): MessageSize {
  const { content, isStale, nodes, retrieval } = message;
  const { record } = nodes[0];
  const { tokens, bytes } = totalOf(content.map(estimateBlock));
  const files = startsTurn(message) ? content.filter(isFile) : [];
  const seal = record.kind === "operator" ? record.seal : retrieval?.seal;
  // Thinking counts even when its text is not shown.
  const written = isStale ? 0 : (replyOf(message)?.usage?.outputTokens ?? 0);
  return {
    tokens: Math.max(tokens, written, 1) + (retrieval?.tokens ?? 0),
    bytes: bytes + MESSAGE_BYTES + (seal?.length ?? 0),
    fileTokens: totalOf(files.map(estimateBlock)).tokens,
  };
}

export function estimateBlock(block: Block): Size {
  let size = blockSizes.get(block);
  if (!size) {
    const bytes = bytesOf(block);
    blockSizes.set(block, (size = { tokens: estimateTokens(block, bytes), bytes }));
  }
  return size;
}

function bytesOf(block: Block): number {
  const source = inlineSourceOf(block);
  if (source?.type !== "base64") {
    return byteLength(JSON.stringify(block)) + (storedSourceOf(block)?.bytes ?? 0);
  }
  // Base64 needs no escaping, so a large file is measured without a copy.
  return (
    byteLength(JSON.stringify(withSource(block, { ...source, data: "" }))) + source.data.length
  );
}

function estimateTokens(block: Block, bytes: number): number {
  if (isThinking(block)) return 0;
  if (block.type === "image") return IMAGE_TOKENS;
  const source = inlineSourceOf(block) ?? storedSourceOf(block);
  if (source?.media_type === "application/pdf") return bytes / PDF_BYTES_PER_TOKEN;
  if (block.type === "tool_result" && Array.isArray(block.content)) {
    return totalOf((block.content as Block[]).map(estimateBlock)).tokens;
  }
  return bytes / BYTES_PER_TOKEN;
}

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

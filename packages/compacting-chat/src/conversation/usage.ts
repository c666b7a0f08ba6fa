import { BYTES_PER_TOKEN } from "../protocol/blocks.ts";
import type { RunState } from "../protocol/run.ts";
import type { Block, Usage } from "../protocol/wire.ts";
import { byteLength, estimateBlock, totalOf } from "./size.ts";

const BYTES_PER_BASE64_CHARACTER = 0.75;

/**
 * What a run has cost, or undefined if nothing. The API counts a reply at its end, so for one that
 * was cut off, what had streamed by then is added.
 */
export function usageOfRun({ usage, blocks, open }: RunState): Usage | undefined {
  if (!usage?.isEstimate) return usage && Object.values(usage).some(Boolean) ? usage : undefined;
  // The model reads the results of Anthropic's own tools, and writes the rest.
  const read = totalOf(blocks.filter(isResult).map(estimateBlock)).tokens;
  const written = blocks
    .filter((block) => !isResult(block))
    .reduce((bytes, block) => bytes + writtenBytes(block), byteLength(open?.text ?? ""));
  return {
    ...usage,
    inputTokens: usage.inputTokens + Math.ceil(read),
    outputTokens: Math.max(usage.outputTokens, Math.ceil(written / BYTES_PER_TOKEN)),
  };
}

function isResult(block: Block): boolean {
  return "tool_use_id" in block;
}

/** Thinking that is not shown is still in its signature, encrypted. */
function writtenBytes(block: Block): number {
  if (block.type === "text") return byteLength(block.text);
  if (block.type === "redacted_thinking") return block.data.length * BYTES_PER_BASE64_CHARACTER;
  if (block.type !== "thinking") return estimateBlock(block).bytes;
  return Math.max(byteLength(block.thinking), block.signature.length * BYTES_PER_BASE64_CHARACTER);
}

import {
  callerOf,
  isBlankText,
  isThinking,
  isToolCall,
  openServerCalls,
} from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import type { ReplyNode } from "./records.ts";

/** The positions of a reply that must not be sent back. `incomplete` blocks were cut off. */
export function blocksToOmit(content: Block[], incomplete: Block[], stopReason: string): number[] {
  let kept = afterFallback(content).filter(
    (block) => !isBlankText(block) && !incomplete.includes(block),
  );
  // Calls run only when the reply ended in order to have them run.
  const firstCall = kept.findIndex(isToolCall);
  if (firstCall >= 0 && stopReason !== "tool_use") kept = kept.slice(0, firstCall);
  if (stopReason === "schema_enforcement_failed") kept = [];
  const sent = new Set(withoutTrailingThinking(kept));
  return content.flatMap((block, index) => (sent.has(block) ? [] : [index]));
}

/**
 * A citation of a search result or a document counts its source from the start of the request, so a
 * swap would make it wrong, and taking it out then would cost the thinking after it. So such a reply
 * is never sent with citations, except where its own thinking follows them.
 */
export function firstUncited(content: Block[]): number | undefined {
  const start = content.findLastIndex(isThinking) + 1;
  const citations = content
    .slice(start)
    .flatMap((block) => (block.type === "text" ? (block.citations ?? []) : []));
  const countsSources = citations.some(
    (each) => "search_result_index" in each || "document_index" in each,
  );
  return countsSources ? start : undefined;
}

export function sentContent({ content, omit }: ReplyNode): Block[] {
  return omit ? content.filter((_, index) => !omit.includes(index)) : content;
}

/**
 * For the replies of a turn that was not resumed. Thinking after a removed block is bound to it,
 * and goes too.
 */
export function withoutOpenServerCalls(replies: Block[][]): Block[][] {
  const blocks = replies.flat();
  const open = openServerCalls(blocks);
  if (!open[0]) return replies;
  const removed = [...open, ...blocks.slice(blocks.indexOf(open[0])).filter(isThinking)];
  return replies.map((content) =>
    withoutTrailingThinking(content.filter((block) => !removed.includes(block))),
  );
}

/**
 * For the replies of a turn, some of whose server calls are not sent. Their results go, and so do
 * the searches that their code made. Its calls of the app's tools stay, as if the model had made
 * them: those have run, and the model would otherwise repeat them.
 */
export function withoutOrphans(replies: Block[][]): Block[][] {
  const calls = new Set<string>();
  function adopt(block: Block): Block[] {
    const caller = callerOf(block);
    const parent = "tool_use_id" in block ? block.tool_use_id : caller;
    if (parent !== undefined && !calls.has(parent)) {
      return isToolCall(block) ? [{ ...block, caller: undefined }] : [];
    }
    if ("id" in block) calls.add(block.id);
    return [block];
  }
  return replies.map((content) => withoutTrailingThinking(content.flatMap(adopt)));
}

function withoutTrailingThinking(content: Block[]): Block[] {
  return content.slice(0, content.findLastIndex((block) => !isThinking(block)) + 1);
}

/** Of what a model wrote before another took over, only text and finished server calls count. */
function afterFallback(content: Block[]): Block[] {
  const handover = content.findLastIndex(({ type }) => type === "fallback");
  const open: Block[] = openServerCalls(content);
  const isVoid = (block: Block): boolean =>
    isThinking(block) ||
    ["tool_use", "connector_text"].includes(block.type) ||
    open.includes(block);
  return content.filter((block, index) => index >= handover || !isVoid(block));
}

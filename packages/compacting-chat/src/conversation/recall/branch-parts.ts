import { blocksOf, inlineSourceOf } from "../../protocol/stored-file.ts";
import type { Block } from "../../protocol/wire.ts";
import type { Log } from "../log.ts";
import { isLeftOutFile, isSent, isWhollyLeftOut, reasonFor } from "../prompt-messages.ts";
import { runInSlices, type Steps } from "../search/slices.ts";
import { nodesBelow, replyAbove, type TreeNode } from "../tree.ts";
import { type Part, partsOf, type Reader } from "./parts.ts";

/** A chat to look back in, whether the browser holds it or the route. */
export interface RecallSource {
  /** Every record of the chat, since messages are numbered from its start. */
  log: Log;
  /** The block with its bytes, if those are kept apart from it. */
  loadFile: (block: Block) => Promise<Block>;
}

/** What this reader has seen of the branch that ends at `tip`, oldest first. */
export function branchParts(
  log: Log,
  tip: TreeNode | undefined,
  reader: Reader,
  signal?: AbortSignal,
): Promise<Part[]> {
  function* collect(): Steps<Part[]> {
    const parts: Part[] = [];
    for (const node of nodesBelow(-1, tip)) {
      for (const part of reader === "model" ? sentParts(log, node) : partsOf(node)) {
        if ((part.onlyFor ?? reader) === reader) parts.push(part);
      }
      yield;
    }
    return parts;
  }
  return runInSlices(collect(), signal);
}

/** What was left out stays out: the API would refuse it again. */
function sentParts(log: Log, node: TreeNode): Part[] {
  const message = replyAbove(node);
  if (message?.record.kind === "reply" && !isSent(message.record, reasonFor(log, message))) {
    return [];
  }
  const leftOut = log.leftOut.get(node.record.id);
  if (!leftOut || node.record.kind === "reply") return partsOf(node);
  if (isWhollyLeftOut(leftOut.reason) || leftOut.replacement) return [];
  const refused = blocksOf(node.record).filter((block, at) => isLeftOutFile(leftOut, block, at));
  return partsOf(node).filter(({ attachment }) => !attachment || !refused.includes(attachment));
}

/** Fills in the text files that are in the route's database. A part keeps its text from then on. */
export async function loadTexts(
  { loadFile }: RecallSource,
  parts: Part[],
  signal?: AbortSignal,
): Promise<void> {
  for (const part of parts) {
    if (!part.storedText || part.text !== "") continue;
    signal?.throwIfAborted();
    part.text = inlineSourceOf(await loadFile(part.storedText))?.data ?? "";
  }
}

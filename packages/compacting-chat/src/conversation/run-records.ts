import { isBlankText, isThinking, thinkingKey } from "../protocol/blocks.ts";
import { openBlock, type RunState } from "../protocol/run.ts";
import type { Block, DroppedThinking, Usage } from "../protocol/wire.ts";
import {
  type ChatRecord,
  factId,
  FORMAT_VERSION,
  markOf,
  type NewRecord,
  type RecordOf,
  type ReplyNode,
  type ReplyRun,
  type Retrieval,
} from "./records.ts";
import { blocksToOmit, firstUncited } from "./reply.ts";
import type { TreeNode } from "./tree.ts";
import { usageOfRun } from "./usage.ts";

// A run's records follow from the run alone, with no clock and no randomness. So the route, and
// every page that saw the run end, all write the same ones.

/** The API's stop reason, or how the reply was broken off. */
export function stopReasonOf({ final }: RunState): string {
  if (final?.type === "end") return final.stopReason;
  return final?.type === "error" && final.error.code === "stopped" ? "stopped" : "error";
}

/** Whatever was shown is kept, however the run ended. */
export function recordsOfReply(run: ReplyRun, state: RunState, replyId = run.runId): ChatRecord[] {
  const { runId, at, setup } = run;
  const stamp = { v: FORMAT_VERSION, at } as const;
  const ended: ChatRecord = { ...markOf("ended", runId), ...stamp };
  const { content, incomplete } = contentOf(state);
  const stopReason = stopReasonOf(state);
  const usage = usageOfRun(state);
  const isWorthKeeping = content.some(stopReason === "error" ? isVisible : isSomething);
  const retrieval = retrievalOf(run, state);
  if (stopReason === "refusal" || !isWorthKeeping) {
    return [...retrieval, ended, ...billed(runId, at, usage)];
  }

  const { accepted, final } = state;
  const end = final?.type === "end" ? final : undefined;
  const operator: RecordOf<"operator">[] = accepted?.operator
    ? [
        {
          ...stamp,
          kind: "operator",
          id: factId("operator", runId),
          // A parent must sort before its child.
          at: at - 0.5,
          parentId: run.parentId,
          setup,
          seal: accepted.operator,
        },
      ]
    : [];
  const omit = blocksToOmit(content, incomplete, stopReason);
  const reply: ReplyNode = {
    ...stamp,
    kind: "reply",
    id: replyId,
    parentId: operator[0]?.id ?? run.parentId,
    setup,
    summaryId: run.summaryId,
    setAside: run.setAside,
    retrievedBy: state.retrieved ? runId : run.retrievedBy,
    leftOutIds: run.leftOutIds,
    content,
    omit: omit.length > 0 ? omit : undefined,
    uncitedFrom: firstUncited(content),
    stopReason,
    model: accepted?.model,
    fingerprint: accepted?.fingerprint,
    route: accepted?.route,
    usage,
    contextTokens: end?.contextTokens,
    calls: end?.calls,
    output: end?.output,
    resume: end?.resume,
    container: end?.container,
  };
  return [...retrieval, ...operator, reply, ...(replyId === runId ? [] : [ended])];
}

/** Kept however the run ended, so that a retry does not retrieve again. */
function retrievalOf({ runId, at, parentId }: ReplyRun, { retrieved }: RunState): Retrieval[] {
  if (!retrieved || parentId === undefined) return [];
  const id = factId("retrieved", runId);
  return [
    { v: FORMAT_VERSION, kind: "retrieved", id, at, targetId: parentId, runId, ...retrieved },
  ];
}

/** The blocks that the API dropped from a request on the branch that ends at `tip`. */
export function recordsOfDrops(
  tip: TreeNode | undefined,
  drops: DroppedThinking[],
): (NewRecord<RecordOf<"dropped">> & { id: string })[] {
  const unplaced = new Map(drops.map((drop) => [drop.key, drop]));
  const records: ReturnType<typeof recordsOfDrops> = [];
  for (let node = tip; node && unplaced.size > 0; node = node.parent) {
    if (node.record.kind !== "reply") continue;
    for (const [index, block] of [...node.record.content.entries()].reverse()) {
      const drop = isThinking(block) ? unplaced.get(thinkingKey(block)) : undefined;
      if (!drop) continue;
      unplaced.delete(drop.key);
      const { reason, cause } = drop;
      const targetId = `${node.record.id}.${index}`;
      records.push({ kind: "dropped", id: factId(reason, targetId), targetId, reason, cause });
    }
  }
  return records.reverse();
}

/** A block that was still open is incomplete, unless it is text. */
export function contentOf(state: RunState): { content: Block[]; incomplete: Block[] } {
  const incomplete = (state.incomplete ?? []).map((index) => state.blocks[index]!);
  // A stream can break between the halves of a surrogate pair.
  const open = state.open && { ...state.open, text: state.open.text.toWellFormed() };
  const last = openBlock({ ...state, open });
  if (!last) return { content: state.blocks, incomplete };
  return {
    content: [...state.blocks, last],
    incomplete: last.type === "text" ? incomplete : [...incomplete, last],
  };
}

export function billed(runId: string, at: number, usage: Usage | undefined): ChatRecord[] {
  return usage
    ? [{ v: FORMAT_VERSION, kind: "billed", id: factId("billed", runId), at, usage }]
    : [];
}

function isSomething(block: Block): boolean {
  return !isBlankText(block);
}

/** A failed attempt that showed nothing can be replaced by the next without anyone noticing. */
function isVisible(block: Block): boolean {
  if (block.type === "thinking") return block.thinking !== "";
  return isSomething(block) && !isThinking(block);
}

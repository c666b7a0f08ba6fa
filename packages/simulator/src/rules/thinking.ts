import { BETA } from "../api/betas.ts";
import { isThinking, type ThinkingBlock } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import { canRead, preservesThinking } from "../api/models.ts";
import type { Block } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";
import { digest } from "../signing/digest.ts";
import { digestSetup, extend, type Setup } from "../signing/fingerprint.ts";
import { unseal, type Position, type SummaryRecord, type ThinkingRecord } from "../signing/seal.ts";

export interface Binding {
  /** The end of the request, where new thinking is bound. */
  position: Position;
  /** The anchors whose thinking this request accepts. */
  anchors: string[];
  dropped: Map<Entry, "model_binding_mismatch" | "prefix_binding_mismatch">;
  costs: Map<Block, number>;
}

/** Compares each thinking block with the prefix its signature records, in one pass. */
export function checkThinking(
  call: Call,
  setup: Setup,
  entries: Entry[],
  summary: SummaryRecord | undefined,
): Binding {
  const { model, body } = call;
  const position: Position = {
    system: setup.system,
    tools: setup.tools,
    history: summary?.history ?? "",
    anchor: summary ? entries[0]!.fingerprint : "",
    previous: "",
  };
  const inherited = summary && keepsThinking(summary, setup, entries[1]) ? summary.lineage : [];
  const anchors = [...inherited, position.anchor];
  const binding: Binding = { position, anchors, dropped: new Map(), costs: new Map() };
  const controls = body.thinking && "block_binding" in body.thinking ? body.thinking : undefined;
  const mayDrop = controls?.block_binding?.prefix_mismatch_behavior === "drop_block";
  let lastId = "";

  for (const [i, entry] of entries.entries()) {
    const { block } = entry;
    if (block.type === "compaction") continue;
    if (!isThinking(block)) {
      position.history = extend(position.history, entry.fingerprint);
      lastId = "";
      continue;
    }
    const record = open(block, entry.turnPath, lastId, entries[i + 1]?.block);
    const difference = preservesThinking(record.model) && findDifference(record, binding);
    lastId = record.id;
    binding.costs.set(block, record.tokens);
    // An unreadable block stays in the run, so that switching models back and forth is no edit.
    if (!difference) position.previous = record.id;

    if (!canRead(model, record.model)) {
      binding.dropped.set(entry, "model_binding_mismatch");
    } else if (difference && model.preservesThinking) {
      if (!mayDrop) rejectMismatch(call, entry, difference);
      binding.dropped.set(entry, "prefix_binding_mismatch");
    }
  }
  return binding;
}

function keepsThinking(summary: SummaryRecord, setup: Setup, kept: Entry | undefined): boolean {
  const startsTurn = kept?.role !== "system" && kept?.role !== summary.lastRole;
  return startsTurn && summary.setup === digestSetup(setup, summary.referenced);
}

/** Returns the record of a block that is intact and still has the neighbours it was made with. */
function open(
  block: ThinkingBlock,
  path: string,
  idBefore: string,
  after: Block | undefined,
): ThinkingRecord {
  const isRedacted = block.type === "redacted_thinking";
  const record = unseal(block.type, isRedacted ? block.data : block.signature);
  if (!record) {
    reject(`${path}: Invalid \`${isRedacted ? "data" : "signature"}\` in \`${block.type}\` block`);
  }
  const [joinedBefore, joinedAfter] = record.joined;
  const isSplit =
    (joinedBefore && record.previous !== idBefore) || (joinedAfter && !isThinking(after));
  if (isSplit || (!isRedacted && record.text !== digest(block.thinking))) {
    reject(
      `${path}: \`thinking\` or \`redacted_thinking\` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response.`,
    );
  }
  return record;
}

function findDifference(
  record: ThinkingRecord,
  { position, anchors }: Binding,
): string | undefined {
  if (record.system !== position.system) return "The `system` prompt";
  if (record.tools !== position.tools) return "The `tools` list";
  if (record.history !== position.history) return "The message history";
  if (!anchors.includes(record.anchor)) return "The compacted history";
  // The oldest block sent needs no predecessor.
  if (position.previous && record.previous !== position.previous) return "The preceding thinking";
  return undefined;
}

function rejectMismatch({ betas }: Call, { turnPath }: Entry, difference: string): never {
  const needsBeta = betas.includes(BETA.binding)
    ? ""
    : ` That setting requires the \`${BETA.binding}\` value in the \`anthropic-beta\` header.`;
  reject(
    `${turnPath}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block".${needsBeta} ${difference} differs from the one this block was created with.`,
  );
}

import { BETA } from "../api/betas.ts";
import type { ServerCall } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import type { BlockOf } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";
import { canonical, digest } from "../signing/digest.ts";
import { unseal, type SummaryRecord } from "../signing/seal.ts";
import { forcesTool } from "./parameters.ts";

/** Checks a request for a summary. */
export function checkCompaction(call: Call, entries: Entry[], isPaused: boolean): void {
  const { body, betas } = call;
  if (!betas.includes(BETA.compaction)) {
    reject(`compaction: this parameter requires anthropic-beta: ${BETA.compaction}`);
  }
  requireSupport(call, "compaction");
  const conflicts = {
    context_management: body.context_management,
    stop_sequences: body.stop_sequences,
    "output_config.format": body.output_config?.format ?? body.output_format,
    "fallbacks.output_config.format": [body.fallbacks]
      .flat()
      .some((fallback) => Object(fallback).output_config?.format),
    tool_choice: forcesTool(call),
    "output_config.task_budget.remaining": hasRemainingBudget(call),
  };
  for (const [name, isSet] of Object.entries(conflicts)) {
    if (isSet) reject(`compaction: cannot be combined with this \`${name}\``);
  }

  const spoken = entries.filter((it) => it.role !== "system" && it.block.type !== "compaction");
  if (!spoken.length) {
    reject("compaction: there are no messages to summarize", "compaction_nothing_to_summarize");
  }
  const lastTurn = spoken.slice(spoken.findLastIndex((entry) => entry.role === "user") + 1);
  if (isPaused || lastTurn.some((entry) => entry.block.type === "tool_use")) rejectUnfinished();
}

/** Tool results do not finish a turn whose server call is still waiting for them. */
export function checkNoOpenCalls(openCalls: ServerCall[]): void {
  if (openCalls.length > 0) rejectUnfinished();
}

function rejectUnfinished(): never {
  reject(
    "compaction: the messages end on an `assistant` turn that is not finished",
    "compaction_incomplete_turn",
  );
}

/** Checks the compaction block that a request carries, if any, and returns its record. */
export function openSummary(call: Call, entries: Entry[]): SummaryRecord | undefined {
  const [entry, second] = entries.filter(({ block }) => block.type === "compaction");
  if (entry?.block.type !== "compaction") return undefined;
  const { block, path } = entry;
  const { body, betas } = call;

  if (!betas.includes(BETA.compaction)) {
    reject(`${path}: Input tag 'compaction' found using 'type' does not match any expected tag`);
  }
  if (block.tool_changes?.length && !betas.includes(BETA.inlineTools)) {
    reject(`${path}.compaction.tool_changes: Extra inputs are not permitted`);
  }
  requireSupport(call, path);
  if (second) {
    reject(
      `${second.path}: send one \`compaction\` block, the newest`,
      "compaction_block_ambiguous",
    );
  }
  if (entry !== entries[0]) {
    reject(
      `${path}: \`compaction\` block must be sent first, in place of the messages it summarizes; remove those messages`,
      "compaction_block_misplaced",
    );
  }
  if (hasRemainingBudget(call)) {
    reject("output_config.task_budget.remaining: cannot be combined with a `compaction` block");
  }
  if (body.context_management?.edits?.some((edit) => edit.type === "compact_20260112")) {
    reject("context_management: `compact_20260112` cannot be combined with a `compaction` block");
  }
  return verify(block, path);
}

export function digestSummary(
  block: BlockOf<"compaction">,
): Pick<SummaryRecord, "content" | "toolChanges"> {
  return {
    content: digest(canonical([block.content, block.encrypted_content])),
    toolChanges: digest(canonical(block.tool_changes ?? [])),
  };
}

function verify(block: BlockOf<"compaction">, path: string): SummaryRecord {
  const record = unseal("compaction", block.signature ?? "");
  if (!record) {
    reject(
      `${path}: Invalid \`signature\` in \`compaction\` block`,
      "compaction_signature_invalid",
    );
  }
  const { content, toolChanges } = digestSummary(block);
  if (content !== record.content) {
    reject(`${path}: \`content\` does not match the signature`, "compaction_content_mismatch");
  }
  if (toolChanges !== record.toolChanges) {
    reject(
      `${path}: \`tool_changes\` does not match the signature`,
      "compaction_tool_changes_mismatch",
    );
  }
  return record;
}

function requireSupport({ model }: Call, path: string): void {
  if (!model.compaction) reject(`${path}: compaction is not supported on this model`);
}

function hasRemainingBudget({ body }: Call): boolean {
  return typeof body.output_config?.task_budget?.remaining === "number";
}

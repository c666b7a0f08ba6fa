import { BETA } from "../api/betas.ts";
import { referencedTools } from "../api/blocks.ts";
import type { Block, BlockOf } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";
import type { Prompt } from "../prompt/prompt.ts";
import { countBlock, countText, sum } from "../prompt/tokens.ts";
import { digestSummary } from "../rules/compaction.ts";
import { digestSetup } from "../signing/fingerprint.ts";
import { seal } from "../signing/seal.ts";
import type { Script } from "../types.ts";
import type { Dice } from "./dice.ts";
import { outputRoom, type Draft } from "./draft.ts";
import { excerpt } from "./text.ts";

const HEADING = "Summary of the conversation so far:";
const MIN_CHARS = 160;
const MAX_CHARS = 1600;
const NOTE_CHARS = 100;
// Billed and capped by `max_tokens`, though a compaction response never shows it.
const THINKING_TOKENS = 64;

export function draftSummary(
  prompt: Prompt,
  script: Script,
  dice: Dice,
  recordToolChanges: boolean,
): Draft {
  const text = script.text ?? writeSummary(prompt.entries);
  const room = outputRoom(prompt);
  const isScripted = script.content !== undefined || script.text !== undefined;
  const overflows = !isScripted && countText(text) + THINKING_TOKENS > room.tokens;
  const stopReason = script.stopReason ?? (overflows ? room.stopReason : "compaction");

  const scripted = script.content ?? (stopReason === "compaction" ? [text] : []);
  const content = scripted.map((it) => {
    const block = (typeof it === "string" ? { type: "compaction", content: it } : it) as Block;
    if (block.type !== "compaction" || typeof block.content !== "string") return block;
    return signSummary(block, prompt, dice, recordToolChanges);
  });
  const outputTokens = overflows ? room.tokens : THINKING_TOKENS + sum(content, countBlock);
  return { content, incomplete: new Set(), stopReason, outputTokens, thinkingTokens: 0 };
}

function signSummary(
  unsigned: BlockOf<"compaction">,
  { model, betas, setup, entries, summary, binding, toolChanges }: Prompt,
  dice: Dice,
  recordToolChanges: boolean,
): Block {
  const records = recordToolChanges && betas.includes(BETA.inlineTools) && toolChanges.length > 0;
  const block = { ...unsigned, ...(records && { tool_changes: toolChanges }) };
  const names = [
    ...(summary?.referenced ?? []),
    ...entries.flatMap((it) => referencedTools(it.block)),
  ];
  const referenced = [...new Set(names)].filter((name) => setup.deferred.has(name));
  const wasEdited = [...binding.dropped.values()].includes("prefix_binding_mismatch");
  const signature = seal("compaction", {
    id: dice.id(),
    ...digestSummary(block),
    history: binding.position.history,
    lastRole: entries.at(-1)!.role,
    referenced,
    setup: digestSetup(setup, referenced),
    lineage: model.preservesThinking && !wasEdited ? binding.anchors : [],
  });
  return { ...block, signature };
}

/** Keeps the opening note, which tends to name the subject, and as many recent ones as fit. */
function writeSummary(entries: Entry[]): string {
  const [opening = "- Nothing was said in words.", ...notes] = entries.flatMap(takeNotes);
  const said = sum(entries, ({ block }) => {
    if (block.type === "compaction") return (block.content?.length ?? 0) * 5;
    return block.type === "text" ? block.text.length : 0;
  });
  let room = Math.min(Math.max(said / 5, MIN_CHARS), MAX_CHARS) - HEADING.length - opening.length;
  const start = notes.findLastIndex((note) => (room -= note.length + 1) < 0) + 1;
  return [HEADING, "", opening, ...notes.slice(start)].join("\n");
}

function takeNotes({ role, block }: Entry, index: number, entries: Entry[]): string[] {
  if (block.type === "compaction") {
    const lines = (block.content ?? "").split("\n").filter((line) => line && line !== HEADING);
    return lines.map((line) => `- ${excerpt(line.replace(/^- /, ""), NOTE_CHARS * 2)}`);
  }
  if (block.type === "tool_use") return [`- The assistant called ${block.name}.`];
  if (block.type !== "text" || role === "system") return [];
  if (role === "user") return [`- The user said: ${excerpt(block.text, NOTE_CHARS)}`];
  const isLatest = index === entries.length - 1;
  return isLatest ? [`- The assistant answered: ${excerpt(block.text, NOTE_CHARS)}`] : [];
}

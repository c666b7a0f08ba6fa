import type { ServerCall } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { checkCitations } from "../rules/citations.ts";
import { checkCompaction, checkNoOpenCalls, openSummary } from "../rules/compaction.ts";
import { checkEnding, checkMessages, endsPaused } from "../rules/messages.ts";
import { checkParameters } from "../rules/parameters.ts";
import { checkSystemMessages } from "../rules/system-messages.ts";
import { checkThinking, type Binding } from "../rules/thinking.ts";
import { checkToolCalls } from "../rules/tool-calls.ts";
import { applyToolChanges } from "../rules/tool-changes.ts";
import type { ToolChange } from "../api/schema.ts";
import { readSetup, type Setup } from "../signing/fingerprint.ts";
import type { SummaryRecord } from "../signing/seal.ts";
import { listEntries, type Entry } from "./entries.ts";
import { measureMedia } from "./media.ts";
import { listSegments, type Segment } from "./segments.ts";
import { countText, sum } from "./tokens.ts";

/** A request that has passed every rule, with what the checks learned about it. */
export interface Prompt extends Call {
  setup: Setup;
  entries: Entry[];
  summary: SummaryRecord | undefined;
  binding: Binding;
  toolChanges: ToolChange[];
  /** Server calls that have no result yet. */
  openCalls: ServerCall[];
  segments: Segment[];
  tokens: number;
}

/** `pauses` holds the histories that are known to end in a `pause_turn` reply. */
export function readPrompt(call: Call, pauses: ReadonlySet<string>): Prompt {
  const { body, model } = call;
  checkParameters(call);
  const setup = readSetup(body);
  const entries = listEntries(body.messages, setup);
  const summary = openSummary(call, entries);
  checkMessages(call);
  checkSystemMessages(call);
  const toolChanges = applyToolChanges(call, entries);
  const media = measureMedia(entries, model);
  checkCitations(entries);
  const binding = checkThinking(call, setup, entries, summary);
  const isPaused = endsPaused(body.messages) || pauses.has(binding.position.history);
  if (body.compaction) checkCompaction(call, entries, isPaused);
  const openCalls = checkToolCalls(entries);
  if (body.compaction) checkNoOpenCalls(openCalls);
  // A token count asks for no output, so it may end anywhere.
  if (!body.compaction && body.max_tokens && !isPaused) checkEnding(call);

  const read = entries.filter((entry) => !entry.isHidden && !binding.dropped.has(entry));
  const segments = listSegments(call, setup, read, new Map([...media, ...binding.costs]));
  const tokens = sum(segments, (it) => it.tokens) + countText(body.compaction?.instructions ?? "");
  return { ...call, setup, entries, summary, binding, toolChanges, openCalls, segments, tokens };
}

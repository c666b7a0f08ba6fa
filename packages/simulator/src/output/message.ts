import { BETA } from "../api/betas.ts";
import type { Block } from "../api/schema.ts";
import { inputUsage, type InputUsage } from "../prompt/cache.ts";
import type { Prompt } from "../prompt/prompt.ts";
import type { Script } from "../types.ts";
import type { Draft } from "./draft.ts";

const SERVICE = { service_tier: "standard", inference_geo: "global", speed: "standard" };
const REFUSAL = { type: "refusal", category: null, explanation: null };

export interface WireMessage {
  content: Block[];
  stop_reason: string;
  stop_details: object | null;
  usage: Record<string, unknown>;
  [field: string]: unknown;
}

export function buildMessage(
  id: string,
  prompt: Prompt,
  draft: Draft,
  input: InputUsage,
  script: Script,
  container: object | null,
): WireMessage {
  const transformations = [...prompt.binding.dropped].map(([{ path }, reason]) => ({
    type: "thinking_dropped",
    path,
    reason,
  }));
  const fallback = draft.content.findLast((block) => block.type === "fallback");
  return {
    model: Object(fallback).to?.model ?? prompt.body.model,
    id,
    type: "message",
    role: "assistant",
    content: draft.content.filter((block) => !draft.incomplete.has(block)),
    container,
    stop_reason: draft.stopReason,
    stop_sequence: null,
    stop_details: script.stopDetails ?? (draft.stopReason === "refusal" ? REFUSAL : null),
    usage: { ...buildUsage(prompt, draft, input, script), ...SERVICE, ...script.usage },
    ...(prompt.betas.includes(BETA.binding) && { input_transformations: transformations }),
    diagnostics: null,
  };
}

function buildUsage(
  { body, betas }: Prompt,
  draft: Draft,
  input: InputUsage,
  script: Script,
): object {
  if (draft.isFromCode) return { input_tokens: 0, output_tokens: 0 };
  const counts = { ...input, output_tokens: draft.outputTokens };
  if (body.compaction) {
    return { ...inputUsage(0), output_tokens: 0, iterations: [{ ...counts, type: "compaction" }] };
  }
  // A scripted count also goes into the iteration, or the two would contradict each other.
  const overrides = Object.entries(script.usage ?? {}).filter(([name]) => name in counts);
  const iteration = { ...counts, ...Object.fromEntries(overrides), type: "message" };
  return {
    ...counts,
    ...(betas.includes(BETA.compaction) && { iterations: [iteration] }),
    output_tokens_details: { thinking_tokens: draft.thinkingTokens },
  };
}

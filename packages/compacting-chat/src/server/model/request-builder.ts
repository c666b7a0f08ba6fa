import type {
  BetaMessageParam,
  BetaTextBlockParam,
  BetaToolUnion,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { textBlock } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { ModelRequest } from "../../protocol/wire.ts";
import { limitsOf } from "./models.ts";
import { statementsIn } from "./operator.ts";
import type { ChatHandlerOptions, Params, Tool } from "../options.ts";
import type { Setup } from "../setup.ts";

const SUMMARY_PROMPT =
  "Summarize this conversation so that it can go on from the summary alone. Keep the user's goals, the facts and decisions, the results of tool calls, and what is still open.";
const NO_TOOLS = "Answer with the summary as text. Call no tools.";

/**
 * Builds the call for a reply and for a summary alike. Kept thinking is valid after a swap only
 * if both had the same system prompt and tools.
 */
export function buildRequest(
  request: ModelRequest,
  messages: BetaMessageParam[],
  containerId: string | undefined,
  setup: Setup,
  { summary = {}, thinkingMismatch = "drop_block" }: ChatHandlerOptions,
): MessageCreateParamsBase {
  const isSummary = request.kind === "summary";
  const model = isSummary ? (summary.model ?? setup.model) : setup.model;
  const { maxOutput, thinksAdaptively } = limitsOf(model);
  const carriesSummary = request.messages[0]?.role === "summary";
  const {
    thinking = thinksAdaptively ? { type: "adaptive" } : undefined,
    cache_control = { type: "ephemeral" },
    max_tokens = 32_000,
    betas = [],
    container,
    ...rest
  } = paramsFor(setup.params, isSummary, carriesSummary);

  const budget = thinking?.type === "enabled" ? thinking.budget_tokens : 0;
  const maxTokens = isSummary
    ? (summary.maxTokens ?? Math.min(16_000 + budget, maxOutput))
    : max_tokens;
  const thinks = thinking?.type === "adaptive" || thinking?.type === "enabled";
  const changesTools =
    setup.activeTools !== undefined || statementsIn(messages).some(({ type }) => type !== "text");
  const instructions = request.noTools
    ? `${summary.instructions ?? SUMMARY_PROMPT}\n\n${NO_TOOLS}`
    : summary.instructions;

  return {
    ...rest,
    model,
    messages,
    container:
      containerId && typeof container !== "string" ? { ...container, id: containerId } : container,
    system: cachedSystem(setup.system, cache_control),
    tools: setup.tools.length > 0 ? setup.tools.map(definitionOf) : undefined,
    cache_control: cache_control ?? undefined,
    max_tokens: request.moreRoom
      ? Math.max(maxTokens, Math.min(2 * maxTokens, maxOutput))
      : maxTokens,
    thinking: thinks
      ? { ...thinking, block_binding: { prefix_mismatch_behavior: thinkingMismatch } }
      : thinking,
    compaction: isSummary ? { type: "summarize", instructions } : undefined,
    betas: [
      ...new Set([
        ...betas,
        "compact-2026-09-04",
        ...(thinks ? ["thinking-binding-controls-2026-08-01"] : []),
        ...(changesTools ? ["inline-tools-2026-09-15"] : []),
      ]),
    ],
  };
}

/** Leaves out what the API refuses beside a summary request or a summary. */
function paramsFor(params: Params, isSummary: boolean, carriesSummary: boolean): Params {
  if (params.context_management?.edits?.some(({ type }) => type.startsWith("compact_"))) {
    const message = "Remove threshold compaction from `params`: the hook compacts on demand.";
    throw new ChatError("misconfigured", message);
  }
  const result = { ...params, output_config: params.output_config && { ...params.output_config } };
  const config = result.output_config;
  if (config?.task_budget && (isSummary || carriesSummary)) {
    config.task_budget = { ...config.task_budget, remaining: undefined };
  }
  if (!isSummary) return result;
  delete config?.format;
  delete result.output_format;
  delete result.context_management;
  delete result.stop_sequences;
  if (["any", "tool"].includes(result.tool_choice?.type ?? "")) delete result.tool_choice;
  return result;
}

/** A swap misses the cache for every message, so the system prompt has a breakpoint of its own. */
function cachedSystem(system: Setup["system"], cache: Params["cache_control"]): Setup["system"] {
  if (typeof system === "string" && !system.trim()) return undefined;
  const blocks: BetaTextBlockParam[] | undefined =
    typeof system === "string" ? [textBlock(system)] : system;
  const last = blocks?.at(-1);
  if (!blocks || !last || !cache || blocks.some((block) => "cache_control" in block)) return system;
  return blocks.with(-1, { ...last, cache_control: cache });
}

function definitionOf(tool: Tool): BetaToolUnion {
  const fields = Object.entries(tool).filter(([, value]) => typeof value !== "function");
  return Object.fromEntries(fields) as BetaToolUnion;
}

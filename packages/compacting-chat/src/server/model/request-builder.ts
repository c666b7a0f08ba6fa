import type {
  BetaCacheControlEphemeral,
  BetaMessageParam,
  BetaOutputConfig,
  BetaToolUnion,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { isThinking } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, ModelRequest } from "../../protocol/wire.ts";
import type { ChatHandlerOptions, Params } from "../options.ts";
import { type Setup, systemBlocks } from "../setup.ts";
import type { Container } from "./container.ts";
import { traitsOf } from "./models.ts";
import { statementsIn } from "./operator.ts";
import type { Support } from "./support.ts";

const SUMMARY_PROMPT =
  "Summarize this conversation so that it can go on from the summary alone. Keep the user's goals, the facts and decisions, the results of tool calls, and what is still open.";
const NO_TOOLS = "Answer with the summary as text. Call no tools.";

interface Parts {
  request: ModelRequest;
  messages: BetaMessageParam[];
  container: Container | undefined;
  setup: Setup;
  support: Support;
}

/**
 * Builds the call for a reply and for a summary alike. Kept thinking is valid after a swap only
 * if both had the same system prompt and tools.
 */
export function buildRequest(
  { request, messages, container: chatContainer, setup, support }: Parts,
  { summary = {}, thinkingMismatch = "drop_block" }: ChatHandlerOptions,
): MessageCreateParamsBase {
  const isSummary = request.kind === "summary";
  const { maxOutput, thinksAdaptively } = traitsOf(setup.model);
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
  const toolsBeta = support.inlineTools
    ? "inline-tools-2026-09-15"
    : "mid-conversation-tool-changes-2026-07-01";
  const instructions = request.noTools
    ? `${summary.instructions ?? SUMMARY_PROMPT}\n\n${NO_TOOLS}`
    : summary.instructions;
  const marksLastBlock = cache_control !== null && !support.automaticCaching;

  return {
    ...rest,
    model: setup.model,
    messages: marksLastBlock ? withBreakpoint(messages, cache_control) : messages,
    container: containerFor(container, chatContainer),
    system: cachedSystem(setup.system, cache_control),
    tools:
      setup.tools.length > 0 ? (setup.tools.map(withoutFunctions) as BetaToolUnion[]) : undefined,
    cache_control: marksLastBlock ? undefined : (cache_control ?? undefined),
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
        ...(changesTools ? [toolsBeta] : []),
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
  // With its `parse`, the SDK would throw on a refusal, a cut-off reply or words before a call.
  const formatOf = (format: Params["output_format"]): typeof format =>
    isSummary ? undefined : format && withoutFunctions(format);
  const configOf = ({ format, task_budget, ...config }: BetaOutputConfig): BetaOutputConfig => ({
    ...config,
    format: formatOf(format),
    task_budget:
      task_budget && (isSummary || carriesSummary)
        ? { ...task_budget, remaining: undefined }
        : task_budget,
  });
  const withConfig = <T extends { output_config?: BetaOutputConfig | null }>(holder: T): T =>
    holder.output_config ? { ...holder, output_config: configOf(holder.output_config) } : holder;

  const result = { ...withConfig(params), output_format: formatOf(params.output_format) };
  if (Array.isArray(result.fallbacks)) result.fallbacks = result.fallbacks.map(withConfig);
  if (!isSummary) return result;
  delete result.context_management;
  delete result.stop_sequences;
  if (["any", "tool"].includes(result.tool_choice?.type ?? "")) delete result.tool_choice;
  return result;
}

/** An id that the app sets comes before the chat's own. */
function containerFor(given: Params["container"], chat?: Container): Params["container"] {
  return !chat || typeof given === "string" ? given : { ...given, id: given?.id ?? chat.id };
}

/** A swap misses the cache for every message, so the system prompt has a breakpoint of its own. */
function cachedSystem(system: Setup["system"], cache: Params["cache_control"]): Setup["system"] {
  const blocks = systemBlocks(system);
  const last = blocks.at(-1);
  if (!last) return undefined;
  if (!cache || blocks.some((block) => "cache_control" in block)) return system;
  return blocks.with(-1, { ...last, cache_control: cache });
}

/** Does by hand what a top-level `cache_control` does. */
function withBreakpoint(
  messages: BetaMessageParam[],
  cache_control: BetaCacheControlEphemeral,
): BetaMessageParam[] {
  const index = messages.findLastIndex(({ role }) => role !== "system");
  const blocks = (messages[index]?.content ?? []) as Block[];
  const last = blocks.at(-1);
  if (!last || isThinking(last)) return messages;
  const content = blocks.with(-1, { ...last, cache_control } as Block);
  return messages.with(index, { ...messages[index], content } as BetaMessageParam);
}

function withoutFunctions<T extends object>(value: T): T {
  const fields = Object.entries(value).filter(([, field]) => typeof field !== "function");
  return Object.fromEntries(fields) as T;
}

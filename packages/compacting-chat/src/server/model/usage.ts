import type { BetaUsage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { sumUsage } from "../../protocol/usage.ts";
import type { Usage } from "../../protocol/wire.ts";

type Counts = Pick<
  BetaUsage,
  "input_tokens" | "output_tokens" | "cache_read_input_tokens" | "cache_creation_input_tokens"
>;

function toUsage(counts: Counts): Usage {
  return {
    inputTokens: counts.input_tokens,
    outputTokens: counts.output_tokens,
    cacheReadTokens: counts.cache_read_input_tokens ?? 0,
    cacheWriteTokens: counts.cache_creation_input_tokens ?? 0,
  };
}

/** A summary's cost shows in its iterations alone. */
export function billedUsage(usage: BetaUsage): Usage {
  return sumUsage((usage.iterations?.length ? usage.iterations : [usage]).map(toUsage));
}

/** The top-level counts add up every pass of a server tool loop. The last pass is the context. */
export function contextTokens(usage: BetaUsage): number {
  const pass = usage.iterations?.findLast(
    ({ type }) => type === "message" || type === "fallback_message",
  );
  const counts = toUsage(pass ?? usage);
  return (
    counts.inputTokens + counts.cacheReadTokens + counts.cacheWriteTokens + counts.outputTokens
  );
}

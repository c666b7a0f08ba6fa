import type { Usage } from "./wire.ts";

export function sumUsage(usages: Usage[]): Usage {
  const total = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  for (const key of Object.keys(total) as (keyof typeof total)[]) {
    for (const usage of usages) total[key] += usage[key];
  }
  return usages.some(({ isEstimate }) => isEstimate) ? { ...total, isEstimate: true } : total;
}

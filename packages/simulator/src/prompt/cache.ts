import type { Model } from "../api/models.ts";
import { digest } from "../signing/digest.ts";
import type { Segment, Ttl } from "./segments.ts";

const LOOKBACK = 20;
const MAX_ENTRIES = 10_000;
const LIFETIME_MS: Record<Ttl, number> = { "5m": 300_000, "1h": 3_600_000 };

export interface InputUsage {
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  cache_creation: { ephemeral_5m_input_tokens: number; ephemeral_1h_input_tokens: number };
}

export interface CacheUse {
  usage: InputUsage;
  /** Makes the request's entries readable. Called when its response starts. */
  commit?: () => void;
}

interface Prefix {
  key: string;
  tokens: number;
  position: number;
  breakpoint?: Ttl;
}

export function inputUsage(input: number, read = 0, written5m = 0, written1h = 0): InputUsage {
  return {
    input_tokens: input,
    cache_creation_input_tokens: written5m + written1h,
    cache_read_input_tokens: read,
    cache_creation: { ephemeral_5m_input_tokens: written5m, ephemeral_1h_input_tokens: written1h },
  };
}

export class PromptCache {
  readonly #entries = new Map<string, { ttl: Ttl; usedAt: number }>();

  use(model: Model, segments: Segment[], total: number): CacheUse {
    if (total < model.minCached) return { usage: inputUsage(total) };
    const now = Date.now();
    const prefixes = listPrefixes(model, segments);
    const marks = prefixes.filter((it) => it.breakpoint && it.tokens >= model.minCached);
    const hits = prefixes.flatMap((prefix) => {
      const entry = this.#entries.get(prefix.key);
      const isLive = entry && now < entry.usedAt + LIFETIME_MS[entry.ttl];
      return isLive && marks.some((mark) => reaches(mark, prefix))
        ? [{ ...prefix, breakpoint: entry.ttl }]
        : [];
    });

    const read = hits.at(-1)?.tokens ?? 0;
    const end1h = Math.max(read, marks.findLast((it) => it.breakpoint === "1h")?.tokens ?? 0);
    const end = marks.at(-1)?.tokens ?? 0;
    return {
      usage: inputUsage(total - end, read, end - end1h, end1h - read),
      commit: () => {
        for (const { key, breakpoint } of [...marks, ...hits]) this.#store(key, breakpoint!, now);
      },
    };
  }

  #store(key: string, ttl: Ttl, usedAt: number): void {
    // Deleting first keeps the map in order of use, so the stalest entry is the one evicted.
    this.#entries.delete(key);
    this.#entries.set(key, { ttl, usedAt });
    if (this.#entries.size > MAX_ENTRIES) this.#entries.delete(this.#entries.keys().next().value!);
  }
}

function reaches(mark: Prefix, prefix: Prefix): boolean {
  return prefix.tokens <= mark.tokens && mark.position - prefix.position < LOOKBACK;
}

function listPrefixes(model: Model, segments: Segment[]): Prefix[] {
  const end = segments.findLastIndex((segment) => segment.breakpoint) + 1;
  let prefix: Prefix = { key: model.name, tokens: 0, position: 0 };
  return segments.slice(0, end).map(({ type, key, tokens, breakpoint }, i) => {
    const continuesRun = /^tool_(use|result)$/.test(type) && segments[i - 1]?.type === type;
    prefix = {
      key: digest(prefix.key + key),
      tokens: prefix.tokens + tokens,
      position: prefix.position + (continuesRun || type === "marker" ? 0 : 1),
      breakpoint,
    };
    return prefix;
  });
}

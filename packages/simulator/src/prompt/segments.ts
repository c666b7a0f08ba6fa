import { isBlank, isThinking, referencedTools } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import type { Block, CacheControl } from "../api/schema.ts";
import { describeTool, type Setup } from "../signing/fingerprint.ts";
import type { Entry } from "./entries.ts";
import { countBlock, countJson, countText, sum } from "./tokens.ts";

const MAX_BREAKPOINTS = 4;

export type Ttl = "5m" | "1h";

/** A piece of what the model reads, as the cache sees it. */
export interface Segment {
  type: string;
  key: string;
  tokens: number;
  breakpoint?: Ttl;
  isCacheable: boolean;
}

/** Lays the prompt out in cache order: tools, system, messages. */
export function listSegments(
  { body }: Call,
  setup: Setup,
  entries: Entry[],
  known: ReadonlyMap<Block, number>,
): Segment[] {
  const tools = (body.tools ?? []).filter((tool) => !tool.defer_loading);
  // With no tool loaded, an inline definition brings the tool preamble in ahead of everything.
  const addsPreamble = !tools.length && entries.some(({ block }) => definesTool(block));
  const settings = [body.tool_choice, body.thinking?.type, body.output_config?.effort];
  const countDeferred = (name: string): number => {
    const tool = setup.deferred.get(name);
    return tool ? countJson(tool) : 0;
  };

  const segments: Segment[] = [
    marker(String(addsPreamble)),
    ...tools.map((tool) => ({
      type: "tool",
      key: describeTool(tool),
      tokens: countJson(tool),
      breakpoint: ttlOf(tool),
      isCacheable: true,
    })),
    ...(body.system ?? []).map((block) => ({
      type: "system",
      key: block.text,
      tokens: countText(block.text),
      breakpoint: ttlOf(block),
      isCacheable: true,
    })),
    marker(JSON.stringify(settings)),
    ...entries.map(({ block, fingerprint, isTemporary }) => ({
      type: block.type,
      key: fingerprint,
      tokens: countBlock(block, known) + sum(referencedTools(block), countDeferred),
      breakpoint: ttlOf(block) ?? nestedTtl(block),
      isCacheable: !isThinking(block) && !isBlank(block) && !isTemporary,
    })),
  ];
  placeBreakpoints(segments, ttlOf(body));
  return segments;
}

function placeBreakpoints(segments: Segment[], automatic: Ttl | undefined): void {
  const count = segments.filter((segment) => segment.breakpoint).length + (automatic ? 1 : 0);
  if (count > MAX_BREAKPOINTS) {
    reject(`A maximum of 4 blocks with cache_control may be provided. Found ${count}.`);
  }
  const last = segments.findLast((segment) => segment.isCacheable);
  if (!automatic || !last) return;
  last.breakpoint ??= automatic;
  if (last.breakpoint !== automatic) {
    reject("cache_control: the last cacheable block has a cache_control with a different `ttl`");
  }
}

/** Costs nothing, but a change to it misses the cache from here on. */
function marker(key: string): Segment {
  return { type: "marker", key, tokens: 0, isCacheable: false };
}

function definesTool(block: Block): boolean {
  return block.type === "tool_addition" && block.tool.type === "tool_definition";
}

function ttlOf(holder: object): Ttl | undefined {
  const control = (holder as { cache_control?: CacheControl | null }).cache_control;
  return control ? (control.ttl ?? "5m") : undefined;
}

function nestedTtl(block: Block): Ttl | undefined {
  return block.type === "tool_result" ? block.content?.map(ttlOf).find(Boolean) : undefined;
}

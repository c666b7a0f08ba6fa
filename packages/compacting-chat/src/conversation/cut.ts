import { isToolCall, openServerCalls } from "../protocol/blocks.ts";
import { type Entry, isToolResults } from "./entries.ts";
import type { Place } from "./log.ts";
import { sentContent } from "./reply.ts";
import { type Measure, type Size, totalOf } from "./size.ts";

/** A cut is the number of entries before it. 0 means that there is none. */
export type Cut = number;

export interface Limits {
  atTokens: number;
  window: number;
  maxBytes: number;
}

/** Between two roles, never before an operator message, never inside a call or a paused turn. */
export function innerCuts(entries: Entry[]): Cut[] {
  return entries.flatMap((next, cut) => {
    const last = entries[cut - 1];
    const isValid =
      last && last.role !== next.role && !isToolResults(next) && next.role !== "operator";
    return isValid && !isPaused(endOf(last)) ? [cut] : [];
  });
}

/** The steps towards `goal`. With its last message left out since, it may lie in a paused turn. */
export function cutsUpTo(entries: Entry[], goal: Cut): Cut[] {
  const last = entries[goal - 1];
  const before = innerCuts(entries).filter((cut) => cut < goal);
  return last && !isPaused(endOf(last)) ? [...before, goal] : before;
}

/** Whether a summary may cover everything, whatever follows later. */
export function canCutAtEnd(entries: Entry[], mayAddOperator: boolean): boolean {
  const last = entries.at(-1);
  if (!last || isPaused(endOf(last))) return false;
  if (last.role === "assistant") return !last.content.some(isToolCall);
  const calls = isToolResults(last) ? entries.at(-2)!.content.filter(isToolCall) : [];
  return !mayAddOperator && calls.length <= last.content.length;
}

/** The deepest cut that leaves `keepTurns` turns whole. */
export function cutKeeping(entries: Entry[], cuts: Cut[], keepTurns: number): Cut {
  const limit = keepTurns > 0 ? (turnStarts(entries).at(-keepTurns) ?? 0) : entries.length;
  return cuts.findLast((cut) => cut <= limit) ?? 0;
}

/** As `cutKeeping`, but gives up turns, and then rounds of the last turn, while the tail is large. */
export function cutWithSmallTail(
  entries: Entry[],
  cuts: Cut[],
  keepTurns: number,
  { sizes }: Measure,
  { atTokens, maxBytes }: Limits,
): Cut {
  const preferred = cutKeeping(entries, cuts, keepTurns);
  const starts = turnStarts(entries);
  const later = cuts.filter(
    (cut) => cut > preferred && (cut > (starts.at(-1) ?? 0) || starts.includes(cut)),
  );
  const smallTail = { tokens: atTokens / 2, bytes: maxBytes / 3 };
  const shortest = entries.length - countWithin(sizes.toReversed(), smallTail);
  return [preferred, ...later].find((cut) => cut >= shortest) ?? later.at(-1) ?? preferred;
}

/** Compaction starts at half the body limit, so that its own request still fits. */
export function isDue(size: Measure, { atTokens, maxBytes }: Limits): boolean {
  return size.tokens >= atTokens || size.bytes >= maxBytes / 2;
}

/** Without this, a large system prompt would buy a summary on every turn. */
export function isWorthwhile(cut: Cut, { sizes, base }: Measure, limits: Limits): boolean {
  const gain = totalOf(sizes.slice(0, cut));
  return (
    gain.tokens >= Math.max(limits.atTokens / 5, base.tokens / 2) ||
    gain.bytes >= limits.maxBytes / 10
  );
}

/** The next step towards the last of `cuts`: as much as one summary request can hold. */
export function stepWithin(cuts: Cut[], { sizes, base }: Measure, limits: Limits): Cut {
  const room = {
    tokens: 0.85 * limits.window - base.tokens,
    bytes: 0.95 * limits.maxBytes - base.bytes,
  };
  const most = countWithin(sizes, room);
  return cuts.findLast((cut) => cut <= most) ?? cuts[0] ?? 0;
}

/** The cut after the last reply and its results, or before a turn that was left paused. */
export function cutAfterReplies(entries: Entry[]): Cut {
  const last = entries.findLastIndex((entry) => entry.role === "assistant" || isToolResults(entry));
  if (last < 0 || !isPaused(endOf(entries[last]!))) return last + 1;
  return innerCuts(entries).findLast((cut) => cut <= last) ?? 0;
}

/** Whether this node lies in a turn that stands in the middle of Anthropic's own tool loop. */
function isPaused(place: Place | undefined): boolean {
  while (place?.node.kind === "result") place = place.parent;
  if (place?.node.kind !== "reply") return false;
  const content = sentContent(place.node);
  const endsInResult = "tool_use_id" in (content.at(-1) ?? {});
  return place.node.stopReason === "pause_turn" || endsInResult || !!openServerCalls(content)[0];
}

export function endOf({ places }: Entry): Place {
  return places.at(-1)!;
}

function turnStarts(entries: Entry[]): number[] {
  return entries.flatMap((entry, index) =>
    entry.role === "user" && !isToolResults(entry) ? [index] : [],
  );
}

function countWithin(sizes: Size[], room: Size): number {
  let { tokens, bytes } = room;
  const over = sizes.findIndex((size) => (tokens -= size.tokens) < 0 || (bytes -= size.bytes) < 0);
  return over < 0 ? sizes.length : over;
}

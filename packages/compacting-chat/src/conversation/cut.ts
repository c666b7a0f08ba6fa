import { callerOf, isFile, isToolCall, openServerCalls } from "../protocol/blocks.ts";
import { isToolResults, lastNodeOf, type PromptMessage, startsTurn } from "./prompt-messages.ts";
import { sentContent } from "./reply.ts";
import { type PromptSize, type Size, totalOf } from "./size.ts";
import { replyAbove } from "./tree.ts";

/** A cut is the number of a prompt's messages that lie before it. 0 means that there is none. */
export type Cut = number;

export interface Limits {
  atTokens: number;
  window: number;
  maxBytes: number;
}

/** Between two roles, never before an operator message, never inside a call or a paused turn. */
export function innerCuts(messages: PromptMessage[]): Cut[] {
  return messages.flatMap((next, cut) => {
    const last = messages[cut - 1];
    const isValid =
      last && last.role !== next.role && !isToolResults(next) && next.role !== "operator";
    return isValid && !isPaused(last) ? [cut] : [];
  });
}

/** Every place to cut, the very end included if that is safe whatever follows later. */
export function allCuts(messages: PromptMessage[], mayAddOperator: boolean): Cut[] {
  const end = canCutAtEnd(messages, mayAddOperator) ? [messages.length] : [];
  return [...innerCuts(messages), ...end];
}

function canCutAtEnd(messages: PromptMessage[], mayAddOperator: boolean): boolean {
  const last = messages.at(-1);
  if (!last || isPaused(last)) return false;
  if (last.role === "assistant") return !last.content.some(isToolCall);
  const calls = isToolResults(last) ? messages.at(-2)!.content.filter(isToolCall) : [];
  return !mayAddOperator && calls.length <= last.content.length;
}

/** The steps towards `goal`. With its last message left out or lost since, it may lie in a round. */
export function cutsUpTo(messages: PromptMessage[], goal: Cut): Cut[] {
  const last = messages[goal - 1];
  const before = innerCuts(messages).filter((cut) => cut < goal);
  const isClosed = last && !isPaused(last) && !last.content.some(isToolCall);
  return isClosed ? [...before, goal] : before;
}

/** The deepest cut that leaves `keepTurns` turns whole. */
export function cutKeeping(messages: PromptMessage[], cuts: Cut[], keepTurns: number): Cut {
  const limit = startOfKeptTurns(messages, keepTurns);
  return cuts.findLast((cut) => cut <= limit) ?? 0;
}

/** As `cutKeeping`, but gives up turns, and then rounds of the last turn, while the tail is large. */
export function cutWithSmallTail(
  messages: PromptMessage[],
  cuts: Cut[],
  keepTurns: number,
  { sizes }: PromptSize,
  { atTokens, maxBytes }: Limits,
): Cut {
  const preferred = cutKeeping(messages, cuts, keepTurns);
  const starts = turnStarts(messages);
  const later = cuts.filter(
    (cut) => cut > preferred && (cut > (starts.at(-1) ?? 0) || starts.includes(cut)),
  );
  const smallTail = { tokens: atTokens / 2, bytes: maxBytes / 3 };
  const shortest = messages.length - countWithin(sizes.toReversed(), smallTail);
  return [preferred, ...later].find((cut) => cut >= shortest) ?? later.at(-1) ?? preferred;
}

/** The cuts that spare the files of the last `keepTurns` turns, as far as a request can hold them. */
export function cutsKeepingFiles(
  messages: PromptMessage[],
  cuts: Cut[],
  keepTurns: number,
  size: PromptSize,
  limits: Limits,
): Cut[] {
  const longestTail = countWithin(size.sizes.toReversed(), roomInRequest(size, limits));
  const from = Math.max(startOfKeptTurns(messages, keepTurns), messages.length - longestTail);
  const kept = messages.findIndex(
    (message, index) => index >= from && startsTurn(message) && message.content.some(isFile),
  );
  return kept < 0 ? cuts : cuts.filter((cut) => cut <= kept);
}

/** Attached files are there to be asked about, so they count only from half the window on. */
export function uncountedFileTokens({ tokens, fileTokens }: PromptSize, limits: Limits): number {
  return tokens < limits.window / 2 ? fileTokens : 0;
}

/** Compaction starts at half the body limit, so that its own request still fits. */
export function isDue(size: PromptSize, limits: Limits): boolean {
  const tokens = size.tokens - uncountedFileTokens(size, limits);
  return tokens >= limits.atTokens || size.bytes >= limits.maxBytes / 2;
}

/** Without this, a large system prompt would buy a summary on every turn. */
export function isWorthwhile(cut: Cut, { sizes, base }: PromptSize, limits: Limits): boolean {
  const gain = totalOf(sizes.slice(0, cut));
  return (
    gain.tokens >= Math.max(limits.atTokens / 5, base.tokens / 2) ||
    gain.bytes >= limits.maxBytes / 10
  );
}

/** The next step towards the last of `cuts`: as much as one request holds, up to `mostTokens`. */
export function stepWithin(cuts: Cut[], size: PromptSize, limits: Limits, mostTokens: number): Cut {
  const { tokens, bytes } = roomInRequest(size, limits);
  const most = countWithin(size.sizes, { tokens: Math.min(tokens, mostTokens), bytes });
  return cuts.findLast((cut) => cut <= most) ?? cuts[0] ?? 0;
}

/** The cut after the last reply and its results, or before a turn that was left paused. */
export function cutAfterReplies(messages: PromptMessage[]): Cut {
  const last = messages.findLastIndex((each) => each.role === "assistant" || isToolResults(each));
  if (last < 0 || !isPaused(messages[last]!)) return last + 1;
  return innerCuts(messages).findLast((cut) => cut <= last) ?? 0;
}

/** Whether the turn stands in the middle of Anthropic's own tool loop after this message. */
function isPaused(message: PromptMessage): boolean {
  const reply = replyAbove(lastNodeOf(message))?.record;
  if (reply?.kind !== "reply") return false;
  const content = sentContent(reply);
  const endsInResult = "tool_use_id" in (content.at(-1) ?? {});
  // Code that calls the app's tools may have started many rounds ago.
  const isInsideCode = content.some((block) => isToolCall(block) && callerOf(block) !== undefined);
  const hasOpenCall = isInsideCode || openServerCalls(content).length > 0;
  return reply.stopReason === "pause_turn" || endsInResult || hasOpenCall;
}

function turnStarts(messages: PromptMessage[]): number[] {
  return messages.flatMap((message, index) => (startsTurn(message) ? [index] : []));
}

function startOfKeptTurns(messages: PromptMessage[], keepTurns: number): number {
  return keepTurns > 0 ? (turnStarts(messages).at(-keepTurns) ?? 0) : messages.length;
}

function roomInRequest({ base }: PromptSize, { window, maxBytes }: Limits): Size {
  return { tokens: 0.85 * window - base.tokens, bytes: 0.95 * maxBytes - base.bytes };
}

function countWithin(sizes: Size[], room: Size): number {
  let { tokens, bytes } = room;
  const over = sizes.findIndex((size) => (tokens -= size.tokens) < 0 || (bytes -= size.bytes) < 0);
  return over < 0 ? sizes.length : over;
}

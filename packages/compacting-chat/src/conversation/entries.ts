import { isFile, isThinking, isToolCall, openServerCalls, textBlock } from "../protocol/blocks.ts";
import type { Block, ToolOutcome } from "../protocol/wire.ts";
import type { Log, Place } from "./log.ts";
import type { LeftOutReason, ReplyNode } from "./records.ts";
import { sentContent, withoutOpenServerCalls } from "./reply.ts";

/** One message as the API sees it. */
export interface Entry {
  role: "user" | "assistant" | "operator";
  content: Block[];
  /** One node, or each of a round's tool results in the order of `content`. */
  places: [Place, ...Place[]];
  /** What came before this reply has changed since, so its thinking and its size are void. */
  isStale?: boolean;
}

const LEFT_OUT = "[This content was left out of the conversation.]";

/**
 * The messages that these nodes send. With `beforeNewTurn`, as they will be sent once a new user
 * message follows.
 */
export function entriesOf(
  log: Log,
  places: Place[],
  isStale: (reply: ReplyNode, depth: number) => boolean,
  beforeNewTurn: boolean,
): Entry[] {
  const entries: Entry[] = [];
  let operator: Place | undefined;
  let removed: Place | undefined;
  /** Those of the current turn. */
  let replies: Entry[] = [];
  let results: Entry | undefined;
  let unanswered: string[] = [];
  /** Calls of Anthropic's tools in replies that are left out. A later reply holds their results. */
  const lostCalls = new Set<string>();
  const isOrphan = (block: Block): boolean =>
    "tool_use_id" in block && lostCalls.has(block.tool_use_id);
  const isSaid = (block: Block): boolean => !isOrphan(block) && !isThinking(block);

  function addResult(place: Place, block: Block): void {
    if (results) {
      results.content.push(block);
      results.places.push(place);
    } else entries.push((results = { role: "user", content: [block], places: [place] }));
  }

  // The turn loop answers every call. This is for imported and damaged chats.
  function closeRound(): void {
    for (const id of unanswered) {
      const last = results?.places.at(-1) ?? replies.at(-1)!.places[0];
      addResult(last, resultBlock(id, { content: "No result was recorded.", isError: true }));
    }
    unanswered = [];
    results = undefined;
  }

  function dropOpenServerCalls(): void {
    const contents = withoutOpenServerCalls(replies.map(({ content }) => content));
    for (const [index, reply] of replies.entries()) {
      if (reply.content === contents[index]) continue;
      reply.content = contents[index]!;
      if (!reply.content[0]) entries.splice(entries.lastIndexOf(reply), 1);
    }
    replies = replies.filter(({ content }) => content[0]);
  }

  function abandonPause(): void {
    dropOpenServerCalls();
    if (entries.at(-1)?.role === "operator") entries.pop();
    replies = [];
  }

  for (const place of places) {
    const { node } = place;
    const reason = log.leftOut.get(node.id)?.reason;
    if (node.kind === "operator") {
      operator = reason ? undefined : place;
      continue;
    }
    if (node.kind === "result" && unanswered.includes(node.callId)) {
      unanswered = unanswered.filter((id) => id !== node.callId);
      addResult(place, resultBlock(node.callId, reason ? leftOutResult(node, reason) : node));
    } else if (node.kind === "user") {
      closeRound();
      abandonPause();
      removed = isWhollyLeftOut(reason) ? place : undefined;
      const content = reason ? withoutFiles(node.content) : node.content;
      if (!removed) entries.push({ role: "user", content, places: [place] });
    } else if (node.kind === "reply" && !isSent(node, reason)) {
      for (const { id } of openServerCalls(node.content)) lostCalls.add(id);
    } else if (node.kind === "reply" && sentContent(node).some(isSaid)) {
      closeRound();
      // A reply needs a message to answer, even when its own was left out.
      if (removed)
        entries.push({ role: "user", content: [textBlock(LEFT_OUT)], places: [removed] });
      if (operator) entries.push({ role: "operator", content: [], places: [operator] });
      const stale = isStale(node, place.depth);
      const content = sentContent(node).filter(
        (block) => !isOrphan(block) && (!stale || !isThinking(block)),
      );
      const reply: Entry = { role: "assistant", content, places: [place], isStale: stale };
      entries.push(reply);
      replies.push(reply);
      if (reason === "lost-seal") dropOpenServerCalls();
      unanswered = content.filter(isToolCall).map(({ id }) => id);
      removed = undefined;
    }
    operator = undefined;
  }
  if (beforeNewTurn) abandonPause();
  return entries;
}

/** Calls that have run outlive a lost seal. Without their results the model would repeat them. */
export function isSent(reply: ReplyNode, reason: LeftOutReason | undefined): boolean {
  const content = sentContent(reply);
  if (reason === "lost-seal") return content.some(isToolCall);
  return !isWhollyLeftOut(reason) && content.length > 0;
}

export function isWhollyLeftOut(reason: LeftOutReason | undefined): boolean {
  return reason !== undefined && reason !== "rejected-file" && reason !== "damaged-thinking";
}

export function replyOf({ role, places: [{ node }] }: Entry): ReplyNode | undefined {
  return role === "assistant" && node.kind === "reply" ? node : undefined;
}

export function isToolResults({ content }: Entry): boolean {
  return content[0]?.type === "tool_result";
}

// The same block for the same result, since sizes are cached by block.
const resultBlocks = new WeakMap<ToolOutcome, Block>();

function resultBlock(callId: string, outcome: ToolOutcome): Block {
  const block: Block = resultBlocks.get(outcome) ?? {
    type: "tool_result",
    tool_use_id: callId,
    content: outcome.content,
    ...(outcome.isError && { is_error: true }),
  };
  resultBlocks.set(outcome, block);
  return block;
}

function leftOutResult({ content, isError }: ToolOutcome, reason: LeftOutReason): ToolOutcome {
  if (isWhollyLeftOut(reason) || typeof content === "string") {
    return { content: `${LEFT_OUT} Reason: ${reason}.`, isError: true };
  }
  return { content: withoutFiles(content as Block[]) as typeof content, isError };
}

function withoutFiles(content: Block[]): Block[] {
  return content.map((block) => (isFile(block) ? textBlock(LEFT_OUT) : block));
}

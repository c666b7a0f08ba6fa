import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import * as v from "valibot";
import { READ_CHAT, type RecallData } from "../../protocol/recall.ts";
import { cutOf, summaryById } from "../log.ts";
import type { NodeRecord } from "../records.ts";
import { createSearchIndex, type SearchIndex } from "../search/search-index.ts";
import { toolOutput } from "../tool-output.ts";
import { failure, type Outcome } from "../tool-results.ts";
import { ancestorAt, isOnBranch, type TreeNode } from "../tree.ts";
import { branchParts, loadTexts, type RecallSource } from "./branch-parts.ts";
import type { Part } from "./parts.ts";
import { type Found, readInput, readMessages } from "./read.ts";

// The browser and the route both answer recall calls with this module, and load it on first use.

const NOTHING_HIDDEN = "No summary is in use: you can see the whole conversation already.";
const searchInput = v.object({ query: v.pipe(v.string(), v.trim(), v.nonEmpty()) });

/** By a branch's first record, so that an index goes when its chat is emptied or let go. */
const indexes = new WeakMap<NodeRecord, SearchIndex>();

/** Answers a call of `search_chat` or `read_chat` that the reply `messageId` made. */
export async function answerRecall(
  source: RecallSource,
  { messageId, use }: { messageId: string; use: BetaToolUseBlock },
  signal: AbortSignal,
): Promise<Outcome> {
  const reply = source.log.nodes.get(messageId);
  if (!reply) return failure("The earlier messages are not available.");
  const answer = use.name === READ_CHAT ? read : search;
  const found = await answer(source, reply, use.input, signal);
  if ("mistake" in found) return failure(found.mistake);
  return { content: toolOutput(found.content), data: dataOf(found.parts) };
}

/** The ids of the branch's messages that hold every word of the query. */
export async function findMessages(
  source: RecallSource,
  tip: TreeNode,
  query: string,
  signal?: AbortSignal,
): Promise<Set<string>> {
  const parts = await branchParts(source.log, tip, "person", signal);
  await loadTexts(source, parts, signal);
  const found = await indexOf(tip).find(query, parts, signal);
  return new Set(found.map(({ messageId }) => messageId));
}

async function search(
  source: RecallSource,
  reply: TreeNode,
  input: unknown,
  signal: AbortSignal,
): Promise<Found> {
  if (!v.is(searchInput, input)) return { mistake: "Give a `query`: the words to look for." };
  const cut = lastHiddenFrom(source, reply);
  if (!cut) return { content: NOTHING_HIDDEN, parts: [] };
  const parts = await branchParts(source.log, cut, "model", signal);
  await loadTexts(source, parts, signal);
  const { text, documents } = await indexOf(cut).search(input.query, parts, signal);
  return { content: text, parts: documents as Part[] };
}

async function read(
  source: RecallSource,
  reply: TreeNode,
  input: unknown,
  signal: AbortSignal,
): Promise<Found> {
  const range = v.safeParse(readInput, input);
  if (!range.success) return { mistake: "`from`, `to` and `page` are whole numbers from 1." };
  const parts = await branchParts(source.log, reply.parent, "model", signal);
  return readMessages(source, parts, range.output, signal);
}

/** Goes by the summary that the model had when it made the call, whatever was swapped in since. */
function lastHiddenFrom({ log }: RecallSource, reply: TreeNode): TreeNode | undefined {
  const summaryId = reply.record.kind === "reply" ? reply.record.summaryId : undefined;
  const cut = cutOf(log, summaryById(log, summaryId));
  return isOnBranch(cut, reply) ? cut : undefined;
}

function indexOf(node: TreeNode): SearchIndex {
  const { record } = ancestorAt(node, 0)!;
  let index = indexes.get(record);
  if (!index) indexes.set(record, (index = createSearchIndex()));
  return index;
}

function dataOf(parts: Part[]): RecallData {
  const numbers = new Map(parts.map(({ messageId, number }) => [messageId, number]));
  return { messages: Array.from(numbers, ([id, number]) => ({ id, number })) };
}

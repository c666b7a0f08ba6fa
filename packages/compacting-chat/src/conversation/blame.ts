import { hasCitations, isThinking } from "../protocol/blocks.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import type { Limits } from "./cut.ts";
import { type Blame, idsOf } from "./leave-out.ts";
import { type Log, summaryById } from "./log.ts";
import { isToolResults, lastNodeOf, type PromptMessage, startsTurn } from "./prompt-messages.ts";
import type { Prompt } from "./prompt.ts";
import type { LeftOutFile } from "./records.ts";
import { estimateBlock, type PromptSize, type Size, totalOf } from "./size.ts";
import { hasFiles } from "./transcript.ts";
import type { TreeNode } from "./tree.ts";

// Finds the part of a prompt that made the route or the API reject it.

/** The summaries, instructions and questions with a retrieval whose seals the route could not open. */
export function unopenedSeals(log: Log, prompt: Prompt, error: ChatError): string[] {
  if (error.code !== "seal-invalid") return [];
  const indexes = indexesIn(prompt, error);
  const ids = indexes.flatMap((index) => {
    const message = prompt.messages[index];
    return message && (message.role === "operator" || startsTurn(message))
      ? idsOf(message.nodes)
      : [];
  });
  // Older summaries were sealed with the same secret or with older ones.
  let summary = indexes.includes(-1) ? prompt.summary : undefined;
  while (summary && !ids.includes(summary.id)) {
    ids.push(summary.id);
    summary = summaryById(log, summary.ticket.foldedId);
  }
  return ids;
}

export function blameFor(log: Log, prompt: Prompt, error: ChatError): Blame | undefined {
  const { summary, messages } = prompt;
  const [index] = indexesIn(prompt, error);
  const named = messages[index ?? -1];
  // The API may count merged turns, so its index can be too low but never too high.
  const onwards = messages.slice(Math.max(0, index ?? 0));

  switch (error.code) {
    case "seal-invalid": {
      const resumed = named?.role === "assistant" ? resumedReplies(messages) : [];
      return { reason: "lost-seal", ids: resumed.flatMap(({ nodes }) => idsOf(nodes)) };
    }
    case "summary-invalid":
      return { reason: "lost-seal", ids: summary ? [summary.id] : [] };
    case "thinking-damaged": {
      const first = [...onwards, ...messages].find(({ content }) => content.some(isThinking));
      return { reason: "damaged-thinking", ids: idsOf(first?.nodes) };
    }
    case "file-rejected": {
      const files = filesNamedBy(prompt, error);
      if (files.size > 0) return { reason: "rejected-file", ids: [...files.keys()], files };
      const holders = firstWithFiles(log, index === undefined ? messages.toReversed() : onwards);
      const canLoseFiles = holders.length > 0 && holders[0]!.record.kind !== "reply";
      return canLoseFiles
        ? { reason: "rejected-file", ids: idsOf(holders) }
        : { reason: "rejected", ids: idsOf(named?.nodes) };
    }
    case "citation-invalid": {
      // The thinking after the first is lost with it, so the others may as well go now.
      const citing = onwards.filter(
        (each) => each.role === "assistant" && each.content.some(hasCitations),
      );
      return { reason: "lost-citations", ids: citing.flatMap(({ nodes }) => idsOf(nodes)) };
    }
    case "bad-request":
    case "message-rejected":
      return { reason: "rejected", ids: idsOf(named?.nodes) };
    default:
      return undefined;
  }
}

function indexesIn(prompt: Prompt, { details }: ChatError): number[] {
  return details.indexes?.map((index) => promptIndex(prompt, index)) ?? [];
}

/** The index in `prompt.messages` of a request's message. The summary is -1. */
function promptIndex({ summary }: Prompt, requestIndex: number): number {
  return summary ? requestIndex - 1 : requestIndex;
}

/** What a request goes on from: a run of paused replies, or the reply that its results answer. */
function resumedReplies(messages: PromptMessage[]): PromptMessage[] {
  const isReply = ({ role }: PromptMessage): boolean => role === "assistant";
  const paused = messages.slice(messages.findLastIndex((message) => !isReply(message)) + 1);
  return paused.length > 0 ? paused : messages.filter(isReply).slice(-1);
}

function firstWithFiles(log: Log, messages: PromptMessage[]): TreeNode[] {
  const stillSendsFiles = (node: TreeNode): boolean => {
    const leftOut = log.leftOut.get(node.record.id);
    return hasFiles(node) && (!leftOut || leftOut.files !== undefined);
  };
  const holders = messages.map(({ nodes }) => nodes.filter(stillSendsFiles));
  return holders.find((nodes) => nodes.length > 0) ?? [];
}

/** By the id of the question or the tool result that holds them. */
function filesNamedBy(prompt: Prompt, error: ChatError): Map<string, LeftOutFile[]> {
  const files = new Map<string, LeftOutFile[]>();
  for (const [index = -1, position = -1, part] of error.details.files ?? []) {
    const message = prompt.messages[promptIndex(prompt, index)];
    const record = message?.nodes[isToolResults(message) ? position : 0]?.record;
    if (record?.kind !== "user" && record?.kind !== "result") continue;
    const content = Array.isArray(record.content) ? (record.content as Block[]) : [];
    const blockIndex = part ?? content.indexOf(message!.content[position]!);
    const block = content[blockIndex];
    if (!block) continue;
    const name = "title" in block ? (block.title ?? undefined) : undefined;
    files.set(record.id, [
      ...(files.get(record.id) ?? []),
      { blockIndex, name, cause: error.message },
    ]);
  }
  return files;
}

/** The message that is too large even with nothing else in the request, if the error shows one. */
export function hopelessMessage(
  { messages }: Prompt,
  { sizes, base, counted }: PromptSize,
  limits: Limits,
  promptTokens = 0,
): PromptMessage | undefined {
  const countedTokens = totalOf([base, ...sizes.slice(0, counted)]).tokens;
  const scale = (promptTokens - countedTokens) / totalOf(sizes.slice(counted)).tokens;
  return messages.find(
    (_, index) =>
      sizes[index]!.bytes > limits.maxBytes ||
      (index >= counted && base.tokens + sizes[index]!.tokens * scale > limits.window),
  );
}

/** The largest node of these messages. Of a round of tool results, that is a single result. */
export function largestOf(messages: PromptMessage[], error: ChatError): Blame {
  const unit: keyof Size = error.code === "body-too-large" ? "bytes" : "tokens";
  const parts = messages.flatMap((message) => {
    const sizes = message.content.map(estimateBlock);
    return isToolResults(message)
      ? message.nodes.map((node, index) => ({ node, size: sizes[index]![unit] }))
      : [{ node: lastNodeOf(message), size: totalOf(sizes)[unit] }];
  });
  const largest = parts.toSorted((a, b) => b.size - a.size)[0];
  const reason = error.code === "refusal" ? "refused" : "too-large";
  return { reason, ids: idsOf(largest && [largest.node]) };
}

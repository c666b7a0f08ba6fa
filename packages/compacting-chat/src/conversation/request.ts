import { isThinking } from "../protocol/blocks.ts";
import type { Block, ModelRequest, WireMessage } from "../protocol/wire.ts";
import { type Entry, isToolResults, replyOf } from "./entries.ts";
import type { History } from "./history.ts";
import { hasMark, type Log } from "./log.ts";

export function requestOf(log: Log, kind: ModelRequest["kind"], history: History): ModelRequest {
  const { summary, entries } = history;
  const messages: WireMessage[] = summary ? [{ role: "summary", content: summary.seal }] : [];
  const madeWith: [number, string][] = [];
  const reported: string[] = [];
  for (const entry of entries) {
    const { node } = entry.places[0];
    const index = messages.length;
    if (node.kind === "operator") messages.push({ role: "operator", content: node.seal });
    else messages.push({ role: entry.role as "user" | "assistant", content: entry.content });

    for (const [position, block] of entry.content.entries()) {
      if (!isThinking(block)) continue;
      const fingerprint = replyOf(entry)?.fingerprint ?? "";
      if (fingerprint !== madeWith.at(-1)?.[1]) madeWith.push([index, fingerprint]);
      if (hasMark(log, "dropped", blockOf(entry, block).id)) reported.push(`${index}.${position}`);
    }
  }
  const last = entries.findLast((entry) => !isToolResults(entry));
  return { kind, messages, madeWith, reported, resume: last && replyOf(last)?.resume };
}

/** The index in `entries` of a request's message. The summary is -1. */
export function entryIndex({ summary }: History, messageIndex: number): number {
  return summary ? messageIndex - 1 : messageIndex;
}

/** Where a block that was sent stands in the transcript. */
export function blockOf(
  entry: Entry,
  block: Block,
): { id: string; messageId: string; blockIndex: number } {
  const messageId = entry.places[0].node.id;
  const blockIndex = replyOf(entry)?.content.indexOf(block) ?? -1;
  return { id: `${messageId}.${blockIndex}`, messageId, blockIndex };
}

import { isFile } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import { followersOf, type Log, type Path, type Place } from "./log.ts";
import type { ChatMessage, ToolResult } from "./message.ts";
import type { ReplyNode, ResultNode, UserNode } from "./records.ts";

interface View {
  message: ChatMessage;
  /** The last node that belongs to the message, and how many records had been left out. */
  end: Place;
  leftOuts: number;
  isCovered: boolean;
}

const views = new WeakMap<Place, View>();

/** The messages of a branch. One that looks the same as last time is the same object. */
export function transcriptOf(log: Log, path: Path, coveredDepth: number): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (const place of path) {
    if (place.messageId !== place.node.id) continue;
    let end = place;
    while (path[end.depth + 1]?.node.kind === "result") end = path[end.depth + 1]!;
    const isCovered = place.depth <= coveredDepth;
    let view = views.get(place);
    if (
      view?.end !== end ||
      view.leftOuts !== log.leftOuts.length ||
      view.isCovered !== isCovered ||
      view.message.siblingIds !== followersOf(log, place.parent)
    ) {
      const results = path.slice(place.depth + 1, end.depth + 1);
      const fresh = messageOf(log, place, results, isCovered);
      const message = view?.end === end && looksSame(view.message, fresh) ? view.message : fresh;
      views.set(place, (view = { message, end, leftOuts: log.leftOuts.length, isCovered }));
    }
    messages.push(view.message);
  }
  return messages;
}

function messageOf(log: Log, place: Place, below: Place[], isCovered: boolean): ChatMessage {
  const node = place.node as UserNode | ReplyNode;
  const results = below.map((result) => result.node as ResultNode);
  const message: ChatMessage = {
    id: node.id,
    role: node.kind === "user" ? "user" : "assistant",
    content: node.content,
    siblingIds: followersOf(log, place.parent),
    ...leftOutOf(log, node.id),
  };
  if (isCovered && [node, ...results].some(hasFiles)) message.filesSummarized = true;
  if (node.kind === "user") return message;

  if (place.parent?.node.kind === "operator") {
    message.leftOut ??= leftOutOf(log, place.parent.node.id).leftOut;
  }
  if (node.omit?.length === node.content.length) message.leftOut = { reason: "unfinished" };
  if (results[0]) {
    const byCall = results.map(({ id, callId, content, isError, denied }): [string, ToolResult] => [
      callId,
      { content, isError, denied, ...leftOutOf(log, id) },
    ]);
    message.toolResults = Object.fromEntries(byCall);
  }
  return Object.assign(message, { stopReason: node.stopReason, usage: node.usage });
}

export function hasFiles({ content }: { content: string | object[] }): boolean {
  return typeof content !== "string" && (content as Block[]).some(isFile);
}

function leftOutOf(log: Log, id: string): Pick<ChatMessage, "leftOut"> {
  const record = log.leftOut.get(id);
  return record ? { leftOut: { reason: record.reason } } : {};
}

function looksSame(a: ChatMessage, b: ChatMessage): boolean {
  const reasons = (message: ChatMessage): string =>
    [message, ...Object.values(message.toolResults ?? {})]
      .map(({ leftOut }) => leftOut?.reason)
      .join();
  return (
    a.siblingIds === b.siblingIds &&
    a.filesSummarized === b.filesSummarized &&
    reasons(a) === reasons(b)
  );
}

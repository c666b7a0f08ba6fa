import { isThinking } from "../protocol/blocks.ts";
import type { ModelRequest, WireMessage } from "../protocol/wire.ts";
import { isToolResults, type PromptMessage, replyOf } from "./prompt-messages.ts";
import type { Prompt } from "./prompt.ts";

export function requestOf(kind: ModelRequest["kind"], prompt: Prompt): ModelRequest {
  const { summary } = prompt;
  const messages: WireMessage[] = summary ? [{ role: "summary", content: summary.seal }] : [];
  const madeWith: [number, string][] = [];
  for (const message of prompt.messages) {
    const fingerprint = replyOf(message)?.fingerprint ?? "";
    if (message.content.some(isThinking) && fingerprint !== madeWith.at(-1)?.[1]) {
      madeWith.push([messages.length, fingerprint]);
    }
    messages.push(wireMessage(message));
  }
  const last = prompt.messages.findLast((message) => !isToolResults(message));
  return { kind, messages, madeWith, resume: last && replyOf(last)?.resume };
}

function wireMessage({ role, content, nodes: [{ record }] }: PromptMessage): WireMessage {
  if (record.kind === "operator") return { role: "operator", content: record.seal };
  return { role: role as "user" | "assistant", content };
}

/** The index in `prompt.messages` of a request's message. The summary is -1. */
export function promptIndex({ summary }: Prompt, requestIndex: number): number {
  return summary ? requestIndex - 1 : requestIndex;
}

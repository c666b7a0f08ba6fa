import { isThinking } from "../protocol/blocks.ts";
import type { ModelRequest, WireMessage } from "../protocol/wire.ts";
import { isToolResults, type PromptMessage, replyOf } from "./prompt-messages.ts";
import type { Prompt } from "./prompt.ts";
import { findUp, type TreeNode } from "./tree.ts";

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
  const container = containerOf(prompt.messages.at(-1)?.nodes[0]);
  const resume = last && replyOf(last)?.resume;
  return { kind, messages, madeWith, resume, container, newQuestion: newQuestionOf(prompt) };
}

function newQuestionOf({ messages, setAside }: Prompt): ModelRequest["newQuestion"] {
  const last = messages.at(-1);
  const record = last?.nodes[0].record;
  if (record?.kind !== "user" || last!.retrieval || setAside.includes(record.id)) return undefined;
  return { hasHiddenContext: Boolean(record.hiddenContext) };
}

/** Each reply that ran to its end says which container the chat has, or that it has none. */
function containerOf(tip: TreeNode | undefined): string | undefined {
  const hasEnded = ({ record }: TreeNode): boolean =>
    record.kind === "reply" && record.contextTokens !== undefined;
  const record = findUp(tip, hasEnded)?.record;
  return record?.kind === "reply" ? record.container : undefined;
}

function wireMessage({
  role,
  content,
  nodes: [{ record }],
  retrieval,
}: PromptMessage): WireMessage {
  if (record.kind === "operator") return { role: "operator", content: record.seal };
  return role === "user"
    ? { role, content, retrieved: retrieval?.seal }
    : { role: "assistant", content };
}

import {
  abandonedBlocks,
  isEffortOnly,
  isServerCall,
  isServerResult,
  isThinking,
} from "../api/blocks.ts";
import { CURRENT_VERSION, type Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import type { Block, Message, Role } from "../api/schema.ts";

export function checkMessages({ body: { messages }, version }: Call): void {
  for (const [i, message] of messages.entries()) {
    const { role, content } = message;
    const mayBeEmpty = isEffortOnly(message) || (role === "assistant" && i === messages.length - 1);
    if (!content.length && !mayBeEmpty) {
      reject(
        `messages.${i}: all messages must have non-empty content except for the optional final assistant message`,
      );
    }
    if (isThinking(content.at(-1))) {
      reject(`messages.${i}: The final block in an assistant message cannot be \`thinking\`.`);
    }
    const [abandoned] = abandonedBlocks(content);
    if (abandoned) {
      reject(`messages.${i}: a \`${abandoned.type}\` block cannot precede a \`fallback\` block`);
    }
    for (const [j, block] of content.entries()) {
      const problem = textProblem(block) ?? (version === CURRENT_VERSION && retired(block, role));
      if (problem) reject(`messages.${i}.content.${j}: ${problem}`);
    }
  }
}

export function checkEnding({ body: { messages }, model }: Call): void {
  const last = messages.findLast((message) => !isEffortOnly(message));
  if (last?.role !== "assistant" || model.prefill) return;
  if (last.content.at(-1)?.type === "compaction") return;
  reject(
    "This model does not support assistant message prefill. The conversation must end with a user message.",
  );
}

export function endsPaused(messages: Message[]): boolean {
  const last = messages.findLast((message) => message.role !== "system")?.content.at(-1);
  return isServerCall(last) || isServerResult(last);
}

function textProblem(block: Block): string | undefined {
  if (block.type === "tool_result") return block.content?.map(textProblem).find(Boolean);
  if (block.type !== "text" || block.text.trim()) return undefined;
  return block.text
    ? "text content blocks must contain non-whitespace text"
    : "text content blocks must be non-empty";
}

/** What the previous API version accepted and the current one refuses. */
function retired(block: Block, role: Role): string | undefined {
  if (role === "assistant" && block.type === "document") {
    return "`document` blocks are not permitted in assistant messages";
  }
  if (role === "user" && block.type === "text" && block.citations?.length) {
    return "`citations` are not permitted on text blocks in user messages";
  }
  return undefined;
}

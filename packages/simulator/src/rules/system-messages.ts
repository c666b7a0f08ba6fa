import { BETA } from "../api/betas.ts";
import { isEffortOnly, isServerResult } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import type { Message } from "../api/schema.ts";

type SystemMessage = Extract<Message, { role: "system" }>;

export function checkSystemMessages({ body: { messages }, model, betas }: Call): void {
  let before: Message | undefined;
  // The latest system message that needs an assistant message, or the end, to come next.
  let waiting: string | undefined;

  for (const [i, message] of messages.entries()) {
    if (message.role !== "system") {
      if (waiting && message.role !== "assistant") {
        reject(`${waiting}: role 'system' must precede an 'assistant' message or end the array`);
      }
      before = message;
      waiting = undefined;
      continue;
    }
    const path = `messages.${i}`;
    if (!model.systemMessages) reject(`${path}: role 'system' is not supported on this model`);
    checkFields(message, path, betas);
    if (before && isEffortOnly(message)) continue;

    waiting = path;
    if (before?.role === "user") continue;
    if (!isServerResult(before?.content.at(-1))) {
      reject(
        `${path}: role 'system' must follow a 'user' message or an 'assistant' message ending in a server tool result`,
      );
    }
    if (message.content.some((block) => block.type !== "text")) {
      reject(`${path}: tools cannot be changed directly after a paused turn`);
    }
  }
}

function checkFields(message: SystemMessage, path: string, betas: string[]): void {
  const { clear_at, output_config, content } = message;
  if (output_config !== undefined && !betas.includes(BETA.messageEffort)) {
    reject(`${path}.output_config: Extra inputs are not permitted`);
  }
  if (clear_at !== undefined && !betas.includes(BETA.clearAt)) {
    reject(`${path}.clear_at: Extra inputs are not permitted`);
  }
  const isPlain = !output_config && content.every((it) => it.type === "text" && !it.cache_control);
  if (clear_at === "next_user_message" && !isPlain) {
    reject(
      `${path}: a message with \`clear_at\` takes text blocks, with no \`cache_control\` or \`output_config\``,
    );
  }
}

import type { BetaMessageParam } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { ChatError } from "../../protocol/errors.ts";
import type { WireMessage } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import { namesDeclaredTools } from "./operator.ts";
import type { Setup } from "../setup.ts";

/** Turns the browser's messages into the API's, index for index. */
export async function openHistory(
  call: Call,
  setup: Setup,
  wire: WireMessage[],
): Promise<BetaMessageParam[]> {
  await checkFiles(call, wire);
  const messages = await Promise.all(wire.map((message) => openMessage(call, setup, message)));
  const indexes = messages.flatMap((message, index) => (message ? [] : [index]));
  if (indexes.length > 0) {
    const message =
      "A seal is altered, another user's, from a lost secret or about a removed tool.";
    throw new ChatError("seal-invalid", message, { indexes });
  }
  return messages as BetaMessageParam[];
}

async function openMessage(
  { seals, context }: Call,
  setup: Setup,
  message: WireMessage,
): Promise<BetaMessageParam | undefined> {
  if (message.role === "summary") {
    const block = await seals.open("summary", context.user, message.content);
    return block && ({ role: "assistant", content: [block] } as BetaMessageParam);
  }
  if (message.role === "operator") {
    const content = await seals.open("operator", context.user, message.content);
    // The API refuses a message about a tool that the app has since removed.
    return content && namesDeclaredTools(content, setup) ? { role: "system", content } : undefined;
  }
  return message as BetaMessageParam;
}

/** The API key can read every stored file of the workspace, other users' files included. */
async function checkFiles({ options, context }: Call, wire: WireMessage[]): Promise<void> {
  for (const [index, { content }] of wire.entries()) {
    for (const fileId of storedFiles(content)) {
      if (typeof fileId === "string" && (await options.allowFile?.(fileId, context))) continue;
      const message = "A message refers to a stored file that `allowFile` does not allow.";
      throw new ChatError("file-rejected", message, { indexes: [index] });
    }
  }
}

function storedFiles(value: unknown, found: unknown[] = []): unknown[] {
  if (Array.isArray(value)) {
    for (const item of value) storedFiles(item, found);
  } else if (typeof value === "object" && value !== null) {
    const { type, file_id, content, source } = value as Record<string, unknown>;
    if (type === "file" || type === "container_upload") found.push(file_id);
    storedFiles(content, found);
    storedFiles(source, found);
  }
  return found;
}

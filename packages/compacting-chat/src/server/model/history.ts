import type { BetaMessageParam } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, WireMessage } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Setup } from "../setup.ts";
import { mapObjects } from "./nested-blocks.ts";
import { namesDeclaredTools } from "./operator.ts";
import { checkFiles } from "./request-files.ts";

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
  if (message.role !== "user") return withoutBreakpoints(message) as BetaMessageParam;
  const { retrieved } = message;
  const blocks = retrieved ? await seals.open("retrieved", context.user, retrieved) : [];
  return blocks && withRetrieved(message, blocks);
}

/** Sources go first, since a model answers best when the question comes after them. */
export function withRetrieved(
  { content }: { content: Block[] },
  blocks: Block[],
): BetaMessageParam {
  return withoutBreakpoints({ role: "user", content: [...blocks, ...content] }) as BetaMessageParam;
}

/** The route decides what is cached, since a write costs up to twice the price of input. */
function withoutBreakpoints(message: WireMessage): WireMessage {
  return mapObjects(message, (object) =>
    "cache_control" in object ? { ...object, cache_control: undefined } : object,
  );
}

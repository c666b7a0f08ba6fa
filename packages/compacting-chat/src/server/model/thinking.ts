import type {
  BetaMessage,
  BetaMessageParam,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { isThinking, thinkingKey } from "../../protocol/blocks.ts";
import { setupChange } from "../../protocol/fingerprint.ts";
import type { AcceptedEvent, Block, DroppedThinking, ModelRequest } from "../../protocol/wire.ts";

const CAUSES: Record<string, string> = {
  model_binding_mismatch: "this model cannot read the thinking of the model that wrote it",
  organization_binding_mismatch: "it was written in another API account",
  end_user_binding_mismatch: "it was written for another end user",
};

/** The thinking that the API left out of this request, placed as the browser sent it. */
export function dropsOf(
  message: BetaMessage,
  request: ModelRequest,
  plan: { origins: number[]; accepted: AcceptedEvent },
): DroppedThinking[] {
  return (message.input_transformations ?? []).flatMap((change) => {
    if (change.type !== "thinking_dropped") return [];
    const [, sentIndex = -1, , blockIndex] = change.path.split(".").map(Number);
    const messageIndex = plan.origins[sentIndex];
    if (messageIndex === undefined || blockIndex === undefined) return [];
    const madeWith = request.madeWith?.findLast(([index]) => index <= messageIndex)?.[1];
    const cause = CAUSES[change.reason] ?? setupChange(madeWith, plan.accepted.fingerprint);
    const block = request.messages[messageIndex]?.content[blockIndex];
    const key = typeof block === "object" ? thinkingKey(block) : undefined;
    return [{ messageIndex, blockIndex, key, reason: change.reason, cause }];
  });
}

/**
 * Takes out the thinking that was made under another system prompt or other tools, and all before
 * it. A summary whose own request drops a block would void the thinking of the turns kept after it.
 */
export function withoutOutdatedThinking(
  { messages }: MessageCreateParamsBase,
  origins: number[],
  { madeWith = [] }: ModelRequest,
  fingerprint: string,
): BetaMessageParam[] {
  const last = madeWith.findLastIndex(([, before]) => setupChange(before, fingerprint));
  if (last < 0) return messages;
  const end = madeWith[last + 1]?.[0] ?? Infinity;
  return messages.map((message, index) => {
    if (message.role !== "assistant" || origins[index]! >= end) return message;
    const content = (message.content as Block[]).filter((block) => !isThinking(block));
    return { ...message, content } as BetaMessageParam;
  });
}

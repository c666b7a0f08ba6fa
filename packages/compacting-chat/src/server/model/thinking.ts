import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { thinkingKey } from "../../protocol/blocks.ts";
import type { DroppedThinking, ModelRequest } from "../../protocol/wire.ts";
import type { Plan } from "./plan.ts";

const CAUSES: Record<string, string> = {
  model_binding_mismatch: "this model cannot read the thinking of the model that wrote it",
  organization_binding_mismatch: "it was written in another API account",
  end_user_binding_mismatch: "it was written for another end user",
};

/** The thinking that the API left out of this request, placed as the browser sent it. */
export function dropsOf(
  message: BetaMessage,
  request: ModelRequest,
  plan: Plan,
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

/** A fingerprint is `secret.system.tools`. Those under different secrets cannot be compared. */
export function setupChange(before: string | undefined, now: string): string | undefined {
  const [secret, system, tools] = now.split(".");
  const [oldSecret, oldSystem, oldTools] = before?.split(".") ?? [];
  if (secret !== oldSecret) return undefined;
  const changed = [system !== oldSystem && "the system prompt", tools !== oldTools && "the tools"];
  return changed.some(Boolean) ? `${changed.filter(Boolean).join(" and ")} changed` : undefined;
}

import type {
  BetaMessage,
  BetaRawMessageStreamEvent,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { Block } from "../../protocol/wire.ts";
import type { Emit } from "../runs/run.ts";

/** Passes a reply's blocks to the browser as the SDK accumulates them. */
export function createRelay(
  emit: Emit,
  broken: Set<Block>,
): (event: BetaRawMessageStreamEvent, snapshot: BetaMessage) => void {
  let opened: Block;
  let json = "";

  return (event, snapshot) => {
    if (event.type === "message_start") {
      for (const block of snapshot.content) emit({ type: "close", block });
    } else if (event.type === "content_block_start") {
      opened = event.content_block;
      json = "";
      emit({ type: "open", block: opened });
    } else if (event.type === "content_block_delta") {
      const { delta } = event;
      if (delta.type === "text_delta") emit({ type: "delta", text: delta.text });
      else if (delta.type === "thinking_delta") emit({ type: "delta", text: delta.thinking });
      else if (delta.type === "input_json_delta") {
        json += delta.partial_json;
        emit({ type: "delta", text: delta.partial_json });
      }
    } else if (event.type === "content_block_stop") {
      const block = event.incomplete ? opened : snapshot.content.at(-1)!;
      // The SDK completes cut-off JSON by guessing, and a tool must not run on a guess.
      const incomplete = event.incomplete || !isWholeJson(json);
      if (incomplete) broken.add(block);
      emit({ type: "close", block, incomplete: incomplete || undefined });
    }
  };
}

function isWholeJson(json: string): boolean {
  try {
    JSON.parse(json || "{}");
    return true;
  } catch {
    return false;
  }
}

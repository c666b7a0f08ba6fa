import { isServerCall } from "../api/blocks.ts";
import type { Block } from "../api/schema.ts";
import type { Draft } from "./draft.ts";
import type { WireMessage } from "./message.ts";
import { cut } from "./text.ts";

export function* streamEvents(
  message: WireMessage,
  draft: Draft,
  requestedModel: string,
  deltaChars = 16,
): Generator<object> {
  if (draft.isFromCode) {
    yield* [{ type: "message_start", message }, { type: "message_stop" }];
    return;
  }
  const { iterations, output_tokens_details, server_tool_use, output_tokens, ...known } =
    message.usage;
  yield {
    type: "message_start",
    message: {
      ...message,
      model: requestedModel,
      content: [],
      container: null,
      stop_reason: null,
      stop_details: null,
      usage: { ...known, output_tokens: Math.min(1, Number(output_tokens)) },
    },
  };

  let index = 0;
  for (const block of draft.content) {
    const incomplete = draft.incomplete.has(block);
    const { start, deltas } = splitBlock(block, incomplete, deltaChars);
    yield { type: "content_block_start", index, content_block: start };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index, ...(incomplete && { incomplete }) };
    // An incomplete block is left out of the content, so the next one takes its index.
    if (!incomplete) index++;
  }

  const { stop_reason, stop_sequence, stop_details, container } = message;
  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens } = known;
  yield {
    type: "message_delta",
    delta: { stop_reason, stop_sequence, stop_details, container },
    usage: {
      input_tokens,
      cache_creation_input_tokens,
      cache_read_input_tokens,
      output_tokens,
      output_tokens_details,
      server_tool_use,
      iterations,
    },
  };
  yield { type: "message_stop" };
}

function splitBlock(
  block: Block,
  incomplete: boolean,
  size: number,
): { start: object; deltas: object[] } {
  if (block.type === "text") {
    const { text, citations } = block;
    return {
      start: { ...block, text: "", ...(citations && { citations: [] }) },
      deltas: [
        ...(citations ?? []).map((citation) => ({ type: "citations_delta", citation })),
        ...pieces(text, size).map((piece) => ({ type: "text_delta", text: piece })),
      ],
    };
  }
  if (block.type === "thinking") {
    const { thinking, signature } = block;
    return {
      start: { ...block, thinking: "", signature: "" },
      deltas: [
        ...pieces(thinking, size).map((piece) => ({ type: "thinking_delta", thinking: piece })),
        ...(signature ? [{ type: "signature_delta", signature }] : []),
      ],
    };
  }
  if (block.type === "tool_use" || isServerCall(block)) {
    const json = JSON.stringify(block.input ?? {});
    const sent = incomplete ? cut(json, json.length / 2) : json;
    const fragments = json === "{}" ? [""] : ["", ...pieces(sent, size)];
    return {
      start: { ...block, input: {} },
      deltas: fragments.map((partial_json) => ({ type: "input_json_delta", partial_json })),
    };
  }
  return { start: block, deltas: [] };
}

/** Splits by code point. Empty text still makes one delta, as omitted thinking does. */
function pieces(text: string, size: number): string[] {
  const limit = Math.max(1, Math.min(Math.floor(size), text.length));
  return text.match(new RegExp(`.{1,${limit}}`, "gsu")) ?? [""];
}

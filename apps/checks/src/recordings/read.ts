import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { StreamEvent } from "compacting-chat-simulator";
import { parse } from "yaml";
import { eventsIn } from "../support/sse.ts";

interface Cassette {
  interactions?: { response: { parsed_body?: unknown } }[];
}

/** The responses in a file, as event streams. A file of another kind has none. */
export function streamsIn(name: string, text: string): StreamEvent[][] {
  if (name.endsWith(".sse")) return [eventsIn(text)];
  if (name.endsWith(".chunks.txt")) {
    return [
      text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line) as StreamEvent),
    ];
  }
  if (name.endsWith(".json")) return streamOf(JSON.parse(text));
  if (!name.endsWith(".yaml")) return [];
  const { interactions = [] } = parse(text) as Cassette;
  return interactions.flatMap(({ response }) => streamOf(response.parsed_body));
}

/** The route always streams, so a whole message is played with each block arriving whole. */
function streamOf(body: unknown): StreamEvent[][] {
  const message = body as BetaMessage | undefined;
  if (message?.type !== "message") return [];
  const { content, stop_reason, usage } = message;
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap((content_block, index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
  return [events as StreamEvent[]];
}

/** The blocks that a stream spells out, put together without the SDK or the library. */
export function blocksOf(events: StreamEvent[]): object[] {
  const blocks: Record<string, unknown>[] = [];
  let json = "";
  for (const event of events) {
    const block = blocks.at(-1)!;
    if (event.type === "content_block_start") blocks.push({ ...event.content_block });
    else if (event.type === "content_block_stop" && json)
      [block.input, json] = [JSON.parse(json), ""];
    else if (event.type === "content_block_delta") {
      const { delta } = event;
      if (delta.type === "text_delta") block.text += delta.text;
      else if (delta.type === "thinking_delta") block.thinking += delta.thinking;
      else if (delta.type === "signature_delta") block.signature = delta.signature;
      else if (delta.type === "input_json_delta") json += delta.partial_json;
      else if (delta.type === "citations_delta") {
        block.citations = [...((block.citations ?? []) as object[]), delta.citation];
      }
    }
  }
  return blocks;
}

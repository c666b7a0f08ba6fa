import { gunzipSync } from "node:zlib";
import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { StreamEvent } from "compacting-chat-simulator";
import { parse } from "yaml";
import { eventsIn } from "../support/sse.ts";

interface Cassette {
  interactions?: { response: { parsed_body?: unknown; body?: { string?: string | Uint8Array } } }[];
}

/** The responses in a file, as event streams. Undefined for a file of another kind. */
export function streamsIn(name: string, text: string): StreamEvent[][] | undefined {
  if (name.endsWith(".sse") || name.endsWith(".json")) return streamsInBody(text);
  if (name.endsWith(".chunks.txt")) {
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    return byResponse(lines.map((line) => JSON.parse(line) as StreamEvent));
  }
  if (!/\.ya?ml$/.test(name)) return undefined;
  const { interactions = [] } = parse(text) as Cassette;
  return interactions.flatMap(({ response: { parsed_body, body } }) =>
    parsed_body ? streamOf(parsed_body) : streamsInBody(decode(body?.string ?? "")),
  );
}

/** A cassette keeps a compressed body as binary. */
function decode(body: string | Uint8Array): string {
  if (typeof body === "string") return body;
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  return new TextDecoder().decode(isGzip ? gunzipSync(body) : body);
}

function streamsInBody(body: string): StreamEvent[][] {
  return body.trimStart().startsWith("{") ? streamOf(JSON.parse(body)) : byResponse(eventsIn(body));
}

function byResponse(events: StreamEvent[]): StreamEvent[][] {
  const responses: StreamEvent[][] = [];
  for (const event of events) {
    if (event.type === "message_start") responses.push([]);
    responses.at(-1)?.push(event);
  }
  return responses;
}

/** Groups the responses that make one turn: each but the last stops for a tool or a pause. */
export function byTurn(responses: StreamEvent[][]): StreamEvent[][][] {
  const turns: StreamEvent[][][] = [];
  let goesOn = false;
  for (const events of responses) {
    if (!goesOn) turns.push([]);
    turns.at(-1)!.push(events);
    goesOn = ["tool_use", "pause_turn"].includes(stopReasonOf(events) ?? "");
  }
  return turns;
}

function stopReasonOf(events: StreamEvent[]): string | null | undefined {
  const reasons = events.map((event) => {
    if (event.type === "message_start") return event.message.stop_reason;
    return event.type === "message_delta" ? event.delta.stop_reason : null;
  });
  return reasons.findLast(Boolean);
}

/** The route always streams, so a whole message is played with each block arriving whole. */
function streamOf(body: unknown): StreamEvent[][] {
  const message = body as BetaMessage | undefined;
  if (message?.type !== "message") return [];
  const { content, stop_reason, container, usage } = message;
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap((content_block, index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason, container }, usage },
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
    if (event.type === "message_start")
      blocks.push(...event.message.content.map((it) => ({ ...it })));
    else if (event.type === "content_block_start") blocks.push({ ...event.content_block });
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

import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import {
  chat,
  chatParamsFromRequest,
  toolDefinition,
  toServerSentEventsResponse,
} from "@tanstack/ai";
import { createAnthropicChat } from "@tanstack/ai-anthropic";
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  streamText,
  tool,
  toUIMessageStream,
  type UIMessage,
} from "ai";
import { type ChatDatabase, createChatHandler } from "compacting-chat/server";
import { sqliteDatabase } from "compacting-chat/sqlite";
import { z } from "zod";

export type Route = (request: Request) => Promise<Response>;

const apiKey = "simulated";
const model = "claude-opus-5-5";
const MAX_TOKENS = 32_000;
/** Our default `throttle`, so that both paint equally often. */
const FLOOR_GATHER_MS = 48;
const writeFile = { description: "Writes a file.", inputSchema: z.object({ content: z.string() }) };

/** Each library's route as its docs write it, all calling the simulator at `baseURL`. */
export function createRoutes(baseURL: string, databaseFile: string): Record<string, Route> {
  const client = new Anthropic({ apiKey, baseURL });
  return {
    "/api/chat": ours(client),
    "/api/database": ours(client, sqliteDatabase(databaseFile)),
    "/api/floor": floor(client),
    "/api/ai-sdk": aiSdk(baseURL),
    "/api/tanstack": tanstack(baseURL),
  };
}

function ours(client: Anthropic, database?: ChatDatabase): Route {
  const { description, inputSchema } = writeFile;
  const input_schema = z.toJSONSchema(inputSchema) as Anthropic.Tool.InputSchema;
  return createChatHandler({
    client,
    model,
    secret: "a secret for benchmarks, which protects nothing",
    authorize: () => ({ id: "bench" }),
    database,
    tools: [{ name: "write_file", description, input_schema }],
    // The turn ends at the call, as the peers' turns do for a tool that has no code.
    needsApproval: ["write_file"],
  });
}

function aiSdk(baseURL: string): Route {
  const anthropic = createAnthropic({ apiKey, baseURL: `${baseURL}/v1` });
  return async (request) => {
    const { messages } = (await request.json()) as { messages: UIMessage[] };
    const { stream } = streamText({
      model: anthropic(model),
      messages: await convertToModelMessages(messages),
      tools: { write_file: tool(writeFile) },
      maxOutputTokens: MAX_TOKENS,
    });
    return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
  };
}

function tanstack(baseURL: string): Route {
  // The newest model that its adapter knows. The simulator streams the same for any.
  const adapter = createAnthropicChat("claude-opus-5", apiKey, { baseURL });
  const tools = [toolDefinition({ name: "write_file", ...writeFile })];
  return async (request) => {
    const { messages, threadId, runId } = await chatParamsFromRequest(request);
    const modelOptions = { max_tokens: MAX_TOKENS };
    return toServerSentEventsResponse(
      chat({ adapter, messages, threadId, runId, tools, modelOptions }),
    );
  };
}

/** The least that a route on Anthropic's SDK can do: bare text, in few chunks. */
function floor(client: Anthropic): Route {
  async function* relay(content: string): AsyncGenerator<Uint8Array> {
    const messages = [{ role: "user" as const, content }];
    const params = { model, messages, max_tokens: MAX_TOKENS, stream: true as const };
    let text = "";
    let sentAt = -Infinity;
    for await (const event of await client.messages.create(params)) {
      if (event.type !== "content_block_delta") continue;
      if (event.delta.type === "text_delta") text += event.delta.text;
      if (event.delta.type === "input_json_delta") text += event.delta.partial_json;
      if (performance.now() - sentAt < FLOOR_GATHER_MS) continue;
      yield Buffer.from(text);
      [text, sentAt] = ["", performance.now()];
    }
    yield Buffer.from(text);
  }
  return async (request) =>
    new Response(relay((await request.json()) as string) as unknown as BodyInit, {
      headers: { "content-type": "text/event-stream" },
    });
}

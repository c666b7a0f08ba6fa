import { createAnthropic } from "@ai-sdk/anthropic";
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  generateId,
  streamText,
  toUIMessageStream,
  UI_MESSAGE_STREAM_HEADERS,
  type UIMessage,
} from "ai";
import type { Pool } from "pg";
import { createClient } from "redis";
import { createResumableStreamContext } from "resumable-stream";
import type { Route, RouteConfig } from "./main.ts";

interface ChatRow {
  messages: UIMessage[];
  stream_id: string | null;
}

/**
 * The routes of AI SDK's guide to resuming streams. The guide leaves the store open: here a chat
 * is one row, and the connections to Redis are made once.
 */
export async function createRoute(config: RouteConfig, pool: Pool): Promise<Route> {
  const { apiKey, model, modelUrl, redisUrl: url } = config;
  const anthropic = createAnthropic({ apiKey, baseURL: `${modelUrl}/v1` });
  const streams = createResumableStreamContext({
    waitUntil: null,
    publisher: await createClient({ url }).connect(),
    subscriber: await createClient({ url }).connect(),
  });
  await pool.query("create table chats (id text primary key, messages json, stream_id text)");

  async function readChat(id: string): Promise<ChatRow> {
    const { rows } = await pool.query<ChatRow>("select * from chats where id = $1", [id]);
    return rows[0] ?? { messages: [], stream_id: null };
  }

  async function saveChat(id: string, messages: UIMessage[]): Promise<void> {
    await pool.query(
      "insert into chats values ($1, $2) on conflict (id) do update set messages = $2, stream_id = null",
      [id, JSON.stringify(messages)],
    );
  }

  async function reply(id: string, message: UIMessage): Promise<Response> {
    const messages = [...(await readChat(id)).messages, message];
    await saveChat(id, messages);
    const result = streamText({
      model: anthropic(model),
      messages: await convertToModelMessages(messages),
      maxOutputTokens: 32_000,
    });
    return createUIMessageStreamResponse({
      stream: toUIMessageStream({
        stream: result.stream,
        originalMessages: messages,
        generateMessageId: generateId,
        onEnd: (ended) => saveChat(id, ended.messages),
      }),
      async consumeSseStream({ stream }) {
        const streamId = generateId();
        await streams.createNewResumableStream(streamId, () => stream);
        await pool.query("update chats set stream_id = $2 where id = $1", [id, streamId]);
      },
    });
  }

  async function resume(id: string): Promise<Response> {
    const { stream_id } = await readChat(id);
    const stream = stream_id && (await streams.resumeExistingStream(stream_id));
    if (!stream) return new Response(null, { status: 204 });
    return new Response(stream.pipeThrough(new TextEncoderStream()), {
      headers: UI_MESSAGE_STREAM_HEADERS,
    });
  }

  return async (request) => {
    if (request.method === "POST") {
      const { id, message } = (await request.json()) as { id: string; message: UIMessage };
      return reply(id, message);
    }
    const [id = "", part] = new URL(request.url).pathname.split("/").slice(3);
    if (part === "stream") return resume(id);
    if (request.method === "PUT") await saveChat(id, (await request.json()) as UIMessage[]);
    return Response.json((await readChat(id)).messages);
  };
}

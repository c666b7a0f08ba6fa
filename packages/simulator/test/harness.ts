import Anthropic, { APIError } from "@anthropic-ai/sdk";
import type {
  BetaContentBlock,
  BetaMessage,
  BetaRawMessageStreamEvent,
  MessageCreateParamsNonStreaming,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { createSimulator, type SimulatorOptions } from "compacting-chat-simulator";
import { expect } from "vitest";

export const COMPACT = "compact-2026-09-04";
export const BINDING = "thinking-binding-controls-2026-08-01";
export const INLINE_TOOLS = "inline-tools-2026-09-15";
export const EFFORT = "mid-conversation-output-config-2026-07-01";
export const CLEAR_AT = "mid-conversation-system-clear-at-2026-08-21";
export const BOUND = "The block is bound to a different conversation";
export const DROP = {
  thinking: { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } },
};
export const MARK = { cache_control: { type: "ephemeral" } };

// Loose on purpose: many of these requests are ones that the SDK's types forbid.
export type Params = Record<string, unknown>;
export type Turn = { role: string; content: unknown };
export type Reply = { role: string; content: BetaContentBlock[] };

export const user = (content: unknown = "Hello"): Turn => ({ role: "user", content });
export const assistant = (content: unknown = "Hi"): Turn => ({ role: "assistant", content });
export const system = (content: unknown = "Be brief", more?: Params): Turn => ({
  role: "system",
  content,
  ...more,
});
export const text = (value: string, more?: Params) => ({ type: "text", text: value, ...more });
export const call = (id = "t1") => ({ type: "tool_use", id, name: "look", input: { q: 1 } });
export const result = (id = "t1", content: unknown = "Found") => ({
  type: "tool_result",
  tool_use_id: id,
  content,
});
export const tool = (name: string, more?: Params) => ({
  name,
  input_schema: { type: "object" },
  ...more,
});
export const toolChange = (type: "addition" | "removal", name: string) => ({
  type: `tool_${type}`,
  tool: { type: "tool_reference", name },
});
export const defineTool = (definition: object) => ({
  type: "tool_addition",
  tool: { type: "tool_definition", definition },
});
export const search = { type: "server_tool_use", id: "s1", name: "web_search", input: { q: "a" } };
export const found = { type: "web_search_tool_result", tool_use_id: "s1", content: [] };
export const tokens = (count: number): string => "word".repeat(count);

export function connect(options: { fetch?: typeof fetch; baseURL?: string }): Anthropic {
  return new Anthropic({
    apiKey: "test",
    authToken: null,
    baseURL: "http://127.0.0.1",
    maxRetries: 0,
    logLevel: "off",
    ...options,
  });
}

export function params(
  messages: Turn[] = [user()],
  more?: Params,
): MessageCreateParamsNonStreaming {
  const betas = [COMPACT, BINDING, INLINE_TOOLS, EFFORT, CLEAR_AT];
  const body: Params = { model: "claude-opus-5-5", max_tokens: 4096, betas, messages, ...more };
  return body as unknown as MessageCreateParamsNonStreaming;
}

export function setup(options?: SimulatorOptions) {
  const sim = createSimulator(options);
  const client = connect({ fetch: sim.fetch });
  const send = (messages?: Turn[], more?: Params): Promise<BetaMessage> =>
    client.beta.messages.create(params(messages, more));
  const answer = async (messages?: Turn[], more?: Params): Promise<Reply> => ({
    role: "assistant",
    content: (await send(messages, more)).content,
  });
  return {
    sim,
    client,
    send,
    answer,
    open: (more?: Params, signal?: AbortSignal) =>
      client.beta.messages.create({ ...params([user()], more), stream: true }, { signal }),
    summarize: (messages?: Turn[], more?: Params) =>
      answer(messages, { compaction: { type: "summarize" }, ...more }),
    /** Appends `turns` questions, each with its reply. */
    chat: async (turns: number, history: Turn[] = [], more?: Params): Promise<Turn[]> => {
      const messages = [...history];
      for (let i = 0; i < turns; i++) {
        messages.push(user(`Question ${messages.length} about soup`));
        messages.push(await answer(messages, more));
      }
      return messages;
    },
    /** The paths of the thinking that a further question loses under `drop_block`. */
    dropped: async (history: Turn[], more?: Params): Promise<string[] | undefined> => {
      const reply = await send([...history, user()], { ...DROP, ...more });
      return reply.input_transformations?.map((it) => it.path);
    },
  };
}

export function blocksOf(turn: Turn | undefined): BetaContentBlock[] {
  return turn?.content as BetaContentBlock[];
}

export async function failure(request: Promise<unknown>) {
  const error: unknown = await request.then(
    () => new Error("The request succeeded"),
    (reason: unknown) => reason,
  );
  if (!(error instanceof APIError)) throw error;
  const { status, type, errorCode: code } = error as APIError;
  return {
    status,
    type,
    code: code ?? undefined,
    message: String(Object(error.error).error?.message),
  };
}

export function badRequest(message: string, code?: string) {
  const type = "invalid_request_error";
  return { status: 400, type, code, message: expect.stringContaining(message) as string };
}

export async function collect(
  stream: AsyncIterable<BetaRawMessageStreamEvent>,
  events: BetaRawMessageStreamEvent[] = [],
): Promise<BetaRawMessageStreamEvent[]> {
  for await (const event of stream) events.push(event);
  return events;
}

import { randomBytes, randomUUID } from "node:crypto";
import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import type { Block, ChatStorage, ChatStore } from "compacting-chat";
import { type ChatHandlerOptions, createChatHandler } from "compacting-chat/server";
import { until } from "./check.ts";
import { openChat } from "./chat.ts";

/** One call of the Messages API. */
export interface ApiCall {
  body: { messages: { role: string; content: Block[] }[]; system?: Block[]; compaction?: object };
  status: number;
  response: Promise<string>;
  /** Makes the call again with other messages, without the route's knowledge. */
  repeatWith: (messages: ApiCall["body"]["messages"]) => Promise<Response>;
}

export interface TappedChat {
  chat: ChatStore;
  calls: ApiCall[];
  /** Keeps summaries from the hook until the returned function is called. */
  holdSummaries: () => () => void;
  /** Adds to the system prompt of later calls, without the route's knowledge. */
  extendSystem: (text: string) => void;
  /** The chat as a page finds it that is loaded now. The earlier page reaches the route no more. */
  reload: () => Promise<ChatStore>;
}

/** The hook's store joined to the route in this process, with a record of what the API saw. */
export function tappedChat(
  { fetch: reachApi = fetch, ...clientOptions }: ClientOptions,
  routeOptions: Omit<ChatHandlerOptions, "client" | "secret" | "authorize">,
): TappedChat {
  const calls: ApiCall[] = [];
  const addedSystem: Block[] = [];
  const client = new Anthropic({
    ...clientOptions,
    async fetch(url, init) {
      const body = JSON.parse(init?.body as string) as ApiCall["body"];
      if (addedSystem.length > 0) body.system = [...(body.system ?? []), ...addedSystem];
      const response = await reachApi(url, { ...init, body: JSON.stringify(body) });
      calls.push({
        body,
        status: response.status,
        response: response.clone().text().catch(String),
        repeatWith: (messages) =>
          reachApi(url, { ...init, signal: null, body: JSON.stringify({ ...body, messages }) }),
      });
      return response;
    },
  });
  const secret = randomBytes(32).toString("base64");
  const handle = createChatHandler({ ...routeOptions, client, secret, authorize: "public" });

  let summariesMayPass = Promise.resolve();
  let page: { chat: ChatStore; records: unknown[] };

  function openPage(stored: unknown[]): ChatStore {
    const records = structuredClone(stored);
    const storage: ChatStorage = {
      name: randomUUID(),
      isLocal: true,
      load: async () => [...records],
      append: async (_, added) => void records.push(...added),
      delete: async () => void records.splice(0),
    };
    const chat = openChat("http://localhost", {
      id: "chat",
      storage,
      compaction: { auto: false },
      async fetch(url, init) {
        if (page.records !== records) return new Promise(() => {});
        const response = await handle(new Request(url, init));
        const { kind } = JSON.parse(init.body as string) as { kind: string };
        if (kind === "summary") await summariesMayPass;
        return response;
      },
    });
    page = { chat, records };
    return chat;
  }

  async function reload(): Promise<ChatStore> {
    await page.chat.getState().flush();
    const chat = openPage(page.records);
    await until("the chat to load", () => !chat.getState().isHydrating);
    return chat;
  }

  function holdSummaries(): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    summariesMayPass = promise;
    return resolve;
  }

  function extendSystem(text: string): void {
    addedSystem.push({ type: "text", text });
  }
  return { chat: openPage([]), calls, holdSummaries, extendSystem, reload };
}

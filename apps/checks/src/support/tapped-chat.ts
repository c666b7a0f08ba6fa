import { randomBytes } from "node:crypto";
import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import type { Block, ChatStore } from "compacting-chat";
import { type ChatHandlerOptions, createChatHandler } from "compacting-chat/server";
import { openChat } from "./chat.ts";

/** One call of the Messages API. */
export interface ApiCall {
  body: { messages: { role: string; content: Block[] }[]; compaction?: object };
  response: Promise<string>;
}

export interface TappedChat {
  chat: ChatStore;
  calls: ApiCall[];
  /** Keeps summaries from the hook until the returned function is called. */
  holdSummaries: () => () => void;
}

/** The hook's store joined to the route in this process, with a record of what the API saw. */
export function tappedChat(
  { fetch: reachApi = fetch, ...clientOptions }: ClientOptions,
  routeOptions: Omit<ChatHandlerOptions, "client" | "secret" | "authorize">,
): TappedChat {
  const calls: ApiCall[] = [];
  const client = new Anthropic({
    ...clientOptions,
    async fetch(url, init) {
      const response = await reachApi(url, init);
      const body = JSON.parse(init?.body as string) as ApiCall["body"];
      calls.push({ body, response: response.clone().text().catch(String) });
      return response;
    },
  });
  const secret = randomBytes(32).toString("base64");
  const handle = createChatHandler({ ...routeOptions, client, secret, authorize: "public" });

  let summariesMayPass = Promise.resolve();
  const chat = openChat("http://localhost", {
    compaction: { auto: false },
    async fetch(url, init) {
      const response = await handle(new Request(url, init));
      if ((JSON.parse(init.body as string) as { kind: string }).kind === "summary")
        await summariesMayPass;
      return response;
    },
  });

  function holdSummaries(): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    summariesMayPass = promise;
    return resolve;
  }
  return { chat, calls, holdSummaries };
}

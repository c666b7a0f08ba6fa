import Anthropic from "@anthropic-ai/sdk";
import { createSimulator } from "compacting-chat-simulator";
import { CONDITIONS_HEADER } from "./conditions.ts";
import { isLive } from "./is-live.ts";
import { respond } from "./respond.ts";

export const client = isLive
  ? new Anthropic()
  : new Anthropic({
      apiKey: "simulated",
      authToken: null,
      baseURL: "http://127.0.0.1",
      fetch: createSimulator({ respond, keepRequests: 1 }).fetch,
    });

export const secret = isLive
  ? process.env.CHAT_SECRET
  : "a public secret, fit for a simulated model and nothing else";

/** Hands the page's controls on to the simulator, so that one visitor's do not affect another. */
export function clientFor({ headers }: Request): Anthropic {
  if (isLive) return client;
  return client.withOptions({
    defaultHeaders: { [CONDITIONS_HEADER]: headers.get(CONDITIONS_HEADER) },
  });
}

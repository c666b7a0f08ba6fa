import { createChatHandler } from "compacting-chat/server";
import { sqliteDatabase } from "compacting-chat/sqlite";
import type { NextRequest } from "next/server";
import { instructionsFor, systemFor } from "@/kitchen/prompts.ts";
import { tools } from "@/kitchen/tools.ts";
import { visitorOf } from "@/kitchen/visitor.ts";
import { clientFor, secret } from "@/model/client.ts";
import { isLive } from "@/model/is-live.ts";

// Two files, since the simulator and the API refuse each other's signatures.
const database = sqliteDatabase(
  process.env.DEMO_DATABASE ?? (isLive ? "chats-live.db" : "chats-simulated.db"),
);

// A handler for each request, since the page's controls travel with the client.
export function POST(request: NextRequest): Promise<Response> {
  return createChatHandler({
    client: clientFor(request),
    model: "claude-opus-5-5",
    secret,
    authorize: () => visitorOf(request),
    database,
    system: ({ setup, body }) => systemFor(setup, body.isPromptEdited === true),
    instructions: ({ body }) => instructionsFor(body.mode),
    tools,
    recall: true,
    needsApproval: ["order_groceries"],
    params: { thinking: { type: "adaptive", display: "summarized" } },
    summary: { reveal: true },
    onError: ({ code, message }) => console.warn(`${code}: ${message}`),
  })(request);
}

import { createChatHandler } from "compacting-chat/server";
import { instructionsFor, systemFor } from "@/kitchen/prompts.ts";
import { tools } from "@/kitchen/tools.ts";
import { clientFor, secret } from "@/model/client.ts";

// A handler for each request, since the page's controls travel with the client.
export function POST(request: Request): Promise<Response> {
  return createChatHandler({
    client: clientFor(request),
    model: "claude-opus-5-5",
    secret,
    authorize: "public",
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

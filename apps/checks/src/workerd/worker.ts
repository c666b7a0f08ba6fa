import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { createChatHandler } from "compacting-chat/server";
import { z } from "zod";

interface Env {
  API_KEY: string;
  API_URL: string;
  CHAT_SECRET: string;
}

const describeRuntime = betaZodTool({
  name: "describe_runtime",
  description: "Names the runtime that the route is running on.",
  inputSchema: z.object({ prefix: z.string() }),
  run: ({ prefix }) => `${prefix} ${navigator.userAgent}, Buffer is ${typeof Buffer}`,
});

let chat: ((request: Request) => Promise<Response>) | undefined;

export default {
  fetch(request: Request, env: Env): Promise<Response> {
    chat ??= createChatHandler({
      client: new Anthropic({ apiKey: env.API_KEY, baseURL: env.API_URL }),
      model: "claude-opus-5-5",
      tools: [describeRuntime],
      secret: env.CHAT_SECRET,
      authorize: "public",
    });
    return chat(request);
  },
};

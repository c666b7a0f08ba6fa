import { createChatHandler } from "compacting-chat/server";
import { client, secret } from "@/model/client.ts";

export const POST = createChatHandler({
  client, // in your app: new Anthropic()
  model: "claude-opus-5-5",
  system: "You help plan recipes.",
  recall: true,
  secret, // in your app: process.env.CHAT_SECRET
  authorize: "public", // before you deploy: (request) => the signed-in user, or null
});

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { createSimulator, type Simulator } from "compacting-chat-simulator";
import { type ChatHandlerOptions, createChatHandler, toNodeHandler } from "compacting-chat/server";
import express from "express";
import { build } from "vite";
import { scratchFolder } from "../support/files.ts";
import { API_KEY, HOST, SECRET } from "../support/processes.ts";

export interface App extends Disposable {
  url: string;
  sim: Simulator;
  /** The body of each request that reached the route. */
  posts: string[];
}

/** Resolves to the folder of a production build. */
export async function buildPage(): Promise<string> {
  const outDir = scratchFolder("page");
  const root = join(import.meta.dirname, "page");
  await build({ root, configFile: false, logLevel: "error", build: { outDir } });
  return outDir;
}

/** The page and the real route, with the simulator in place of the API. */
export async function serveApp(
  folder: string,
  options: Pick<ChatHandlerOptions, "tools" | "needsApproval"> = {},
): Promise<App> {
  const sim = createSimulator();
  const chat = createChatHandler({
    client: new Anthropic({
      apiKey: API_KEY,
      authToken: null,
      baseURL: `http://${HOST}`,
      fetch: sim.fetch,
    }),
    model: "claude-opus-5-5",
    secret: SECRET,
    authorize: "public",
    ...options,
  });
  const posts: string[] = [];
  async function noteAndServe(request: Request): Promise<Response> {
    posts.push(await request.clone().text());
    return chat(request);
  }
  const server = express()
    .use(express.static(folder))
    .post("/api/chat", toNodeHandler(noteAndServe))
    .listen(0, HOST);
  await once(server, "listening");
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    sim,
    posts,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

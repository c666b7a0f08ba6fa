// One library's route in a process of its own, so that the CPU time and the memory are its alone.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { HOST } from "checks/src/support/processes.ts";
import { Pool } from "pg";

export type Route = (request: Request) => Promise<Response>;

export interface RouteConfig {
  library: "ours" | "ai-sdk";
  port: number;
  apiKey: string;
  model: string;
  modelUrl: string;
  postgresUrl: string;
  redisUrl?: string;
  pageDirectory?: string;
  /** Turns on `recall` and `retrieve`. */
  hasLookups?: boolean;
}

export interface RouteStats {
  /** Statements sent to Postgres so far. */
  queries: number;
  /** Responses that have not ended. */
  open: number;
}

const config = JSON.parse(process.argv[2]!) as RouteConfig;
const stats: RouteStats = { queries: 0, open: 0 };

const pool = new Pool({ connectionString: config.postgresUrl });
pool.on("connect", (client) => {
  client.query = new Proxy(client.query.bind(client), {
    apply(query, self, args) {
      stats.queries++;
      return Reflect.apply(query, self, args) as unknown;
    },
  });
});

const library = await (config.library === "ours" ? import("./ours.ts") : import("./ai-sdk.ts"));
const route = await library.createRoute(config, pool);

async function respond(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/api/chat")) return route(request);
  const file = await readFile(join(config.pageDirectory!, pathname));
  const type = pathname.endsWith(".js") ? "text/javascript" : "text/html";
  return new Response(file, { headers: { "content-type": type } });
}

createServer(createRequestListener(respond))
  .on("request", (_, response) => {
    stats.open++;
    response.on("close", () => stats.open--);
  })
  .listen(config.port, HOST);

async function liveBytes(): Promise<number> {
  // Buffers and abort signals are freed by callbacks that follow a collection.
  for (let pass = 0; pass < 3; pass++) {
    gc!();
    await sleep(10);
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

process.on("message", (question) => {
  if (question === "heap") void liveBytes().then((size) => process.send!(size));
  else process.send!(stats);
});
process.on("disconnect", () => process.exit());

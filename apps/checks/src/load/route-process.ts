import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { postgresDatabase } from "compacting-chat/postgres";
import { createChatHandler, toNodeHandler } from "compacting-chat/server";
import { Pool } from "pg";
import { z } from "zod";
import type { RouteConfig, RouteStats } from "./route.ts";

const config = JSON.parse(process.argv[2]!) as RouteConfig;

const placeOrder = betaZodTool({
  name: "place_order",
  description: "Places an order. It must not happen twice.",
  inputSchema: z.object({ order: z.string() }),
  async run({ order }) {
    // A file, since the record has to outlive a kill of this process.
    if (config.ledger) appendFileSync(config.ledger, `${order}\n`);
    await sleep(100);
    return `Placed ${order}`;
  },
});

const { databaseUrl: connectionString, name = "route" } = config;
const pool = connectionString && new Pool({ connectionString, connectionTimeoutMillis: 10_000 });

const handle = toNodeHandler(
  createChatHandler({
    client: new Anthropic({
      apiKey: config.apiKey,
      baseURL: config.apiUrl,
      defaultHeaders: { "x-route": name },
      timeout: config.stallMs,
      streamIdleTimeout: config.stallMs,
    }),
    model: "claude-opus-5-5",
    system: "You take orders.",
    tools: [placeOrder],
    secret: config.secret,
    authorize: pool ? (request) => ({ id: request.headers.get("x-user")! }) : "public",
    database: pool ? postgresDatabase(pool) : undefined,
    // Injected faults are expected, and the hook's side of each is checked.
    onError: () => {},
  }),
);

let served = 0;
let open = 0;
createServer((request, response) => {
  served++;
  open++;
  response.on("close", () => open--);
  handle(request, response);
}).listen(config.port, config.host);

async function measure(): Promise<RouteStats> {
  // Buffers and abort signals are freed by callbacks that follow a collection.
  for (let pass = 0; pass < 3; pass++) {
    gc!();
    await sleep(10);
  }
  const { heapUsed, external } = process.memoryUsage();
  const peakMib = process.resourceUsage().maxRSS / 1024;
  return { served, open, liveMib: (heapUsed + external) / 2 ** 20, peakMib };
}

process.on("message", () => void measure().then((stats) => process.send!(stats)));
process.on("disconnect", () => process.exit());

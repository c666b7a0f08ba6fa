// Runs in a process of its own, so that its CPU time is the routes' and nothing else's.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { createRoutes } from "./routes.ts";

export interface ServerStats {
  cpuMs: number;
  /** The size of each request body since the last reading. */
  uploads: number[];
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

const [modelUrl, pageDirectory] = process.argv.slice(2) as [string, string];
const routes = createRoutes(modelUrl);
const uploads: number[] = [];

async function respond(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const route = routes[pathname];
  if (route) {
    uploads.push(Number(request.headers.get("content-length")));
    return route(request);
  }
  const file = await readFile(join(pageDirectory, pathname));
  return new Response(file, { headers: { "content-type": TYPES[extname(pathname)] ?? "" } });
}

const server = createServer(createRequestListener(respond));
server.listen(0, "127.0.0.1", () => process.send!((server.address() as AddressInfo).port));

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send!({
    cpuMs: (user + system) / 1000,
    uploads: uploads.splice(0),
  } satisfies ServerStats);
});
process.on("disconnect", () => process.exit());

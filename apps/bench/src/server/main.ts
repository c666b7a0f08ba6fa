// Runs in a process of its own, as an app's server does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { createRoutes } from "./routes.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

const [modelUrl, pageDirectory, databaseFile] = process.argv.slice(2) as [string, string, string];
const routes = createRoutes(modelUrl, databaseFile);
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

process.on("message", () => process.send!(uploads.splice(0)));
process.on("disconnect", () => process.exit());

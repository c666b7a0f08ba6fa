import { join } from "node:path";
import { API_KEY, freePort, HOST, SECRET, serve, type Server } from "../support/processes.ts";

export interface RouteOptions {
  apiUrl: string;
  /** Default: a free one. */
  port?: number;
  /** The SDK's `timeout` and `streamIdleTimeout`. Default: its own. */
  stallMs?: number;
  /** A file that gets a line for each run of the tool. */
  ledger?: string;
  /** Sent to the API with each request. */
  name?: string;
  /** A Postgres to keep chats in. The header `x-user` then says whose they are. */
  databaseUrl?: string;
  /** Default: 256. */
  heapCapMib?: number;
}

export interface RouteConfig extends RouteOptions {
  host: string;
  apiKey: string;
  secret: string;
}

export interface RouteStats {
  served: number;
  open: number;
  /** Heap and buffers that survive a full collection. */
  liveMib: number;
  /** The highest resident size so far. */
  peakMib: number;
}

export interface Route extends Server {
  port: number;
  stats(): Promise<RouteStats>;
}

/** The real route, in a process of its own. */
export async function startRoute(options: RouteOptions): Promise<Route> {
  const { port = await freePort(), heapCapMib = 256 } = options;
  const config: RouteConfig = { ...options, port, host: HOST, apiKey: API_KEY, secret: SECRET };
  const node = [process.execPath, "--expose-gc", `--max-old-space-size=${heapCapMib}`];
  const script = join(import.meta.dirname, "route-process.ts");
  const server = await serve([...node, script, JSON.stringify(config)], port, { ipc: true });
  return { ...server, port, stats: () => server.ask("stats") as Promise<RouteStats> };
}

export function mib(size: number): string {
  return `${size.toFixed(1)} MiB`;
}

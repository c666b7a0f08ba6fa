import { join } from "node:path";
import { type Postgres, startPostgres, urlOf } from "checks/src/load/postgres.ts";
import { scratchFolder } from "checks/src/support/files.ts";
import {
  API_KEY,
  findProgram,
  freePort,
  HOST,
  serve,
  type Server,
} from "checks/src/support/processes.ts";
import type { Simulator } from "compacting-chat-simulator";
import { serveSimulator } from "compacting-chat-simulator/node";
import { sum } from "simple-statistics";
import { confineToOneCore, cpuMsOf } from "./cpu.ts";
import type { RouteConfig, RouteStats } from "./server/main.ts";

/** One library's route with stores of its own, all on loopback and at their default settings. */
export interface Backend extends AsyncDisposable {
  url: string;
  postgres: Postgres;
  /** CPU time so far, in milliseconds. */
  cpu: () => { route: number; stores: number };
  /** Leaves the other cores to the clients and the model, whose work is not the server's. */
  confine: () => Promise<void>;
  stats: () => Promise<RouteStats>;
  /** The route's live bytes after a garbage collection. */
  heap: () => Promise<number>;
}

export async function startBackend(
  model: Simulator,
  options: Pick<RouteConfig, "library" | "pageDirectory" | "hasLookups">,
): Promise<Backend> {
  if (process.platform !== "linux")
    throw new Error("This needs Linux, to read CPU times in /proc.");
  await using stack = new AsyncDisposableStack();
  const api = stack.adopt(await serveSimulator(model), ({ close }) => close());
  const redis = options.library === "ai-sdk" ? stack.use(await startRedis()) : undefined;
  const postgres = stack.use(await startPostgres());

  const config: RouteConfig = {
    ...options,
    port: await freePort(),
    apiKey: API_KEY,
    model: "claude-opus-5-5",
    modelUrl: api.url,
    postgresUrl: urlOf(postgres),
    redisUrl: redis?.url.replace("http", "redis"),
  };
  const script = join(import.meta.dirname, "server/main.ts");
  const command = [process.execPath, "--expose-gc", script, JSON.stringify(config)];
  const launch = { ipc: true, env: { NODE_ENV: "production" } };
  const route = stack.use(await serve(command, config.port, launch));

  const stores = redis ? [postgres, redis] : [postgres];
  const resources = stack.move();
  return {
    url: route.url,
    postgres,
    cpu: () => ({
      route: cpuMsOf(route.pid),
      stores: sum(stores.map(({ pid }) => cpuMsOf(pid))),
    }),
    async confine() {
      for (const { pid } of [route, ...stores]) await confineToOneCore(pid);
    },
    stats: () => route.ask("stats") as Promise<RouteStats>,
    heap: () => route.ask("heap") as Promise<number>,
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}

async function startRedis(): Promise<Server> {
  const [program, port] = [await findProgram("redis-server"), await freePort()];
  const command = [program, "--bind", HOST, "--port", String(port)];
  return serve(command, port, { cwd: scratchFolder("redis") });
}

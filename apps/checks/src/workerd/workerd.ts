import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { scratchFolder } from "../support/files.ts";
import { API_KEY, freePort, HOST, SECRET, serve, type Server } from "../support/processes.ts";

/** Bundles the worker and serves it. It can reach the API at `apiUrl` and nothing else. */
export async function startWorkerd(apiUrl: string): Promise<Server> {
  const cwd = scratchFolder("workerd");
  await build({
    configFile: false,
    logLevel: "error",
    ssr: {
      target: "webworker",
      noExternal: true,
      // Wrangler's conditions. `browser` is among them, and must not hide the route.
      resolve: { conditions: ["workerd", "worker", "browser"] },
    },
    build: {
      ssr: join(import.meta.dirname, "worker.ts"),
      outDir: cwd,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const port = await freePort();
  writeFileSync(join(cwd, "config.capnp"), configFor(port, apiUrl));
  return serve(["workerd", "serve", "config.capnp"], port, { cwd });
}

// Newer compatibility dates turn Node's APIs on without a flag.
function configFor(port: number, apiUrl: string): string {
  return `using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [(name = "http", address = "${HOST}:${port}", http = (), service = "chat")],
  services = [
    (name = "api", external = (address = "${new URL(apiUrl).host}", http = ())),
    (name = "chat", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2026-01-01",
      globalOutbound = "api",
      bindings = [
        (name = "API_KEY", text = "${API_KEY}"),
        (name = "API_URL", text = "${apiUrl}"),
        (name = "CHAT_SECRET", text = "${SECRET}"),
      ],
    )),
  ],
);
`;
}

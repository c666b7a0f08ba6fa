import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort, { portNumbers } from "get-port";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    port: number;
  }
}

/** Serves the production build for the length of the run. */
export default async function serve(project: TestProject): Promise<() => void> {
  const port = await getPort({ host: "127.0.0.1", port: portNumbers(3010, 3099) });
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const folder = mkdtempSync(join(tmpdir(), "demo-"));
  const server = spawn(process.execPath, [next, "start", "-H", "127.0.0.1", "-p", String(port)], {
    cwd: project.config.root,
    // Nothing is inherited, so the server has no key to a real API.
    env: {
      NODE_ENV: "production",
      NEXT_TELEMETRY_DISABLED: "1",
      DEMO_DATABASE: join(folder, "chats.db"),
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (line: Buffer) => line.includes("Ready") && resolve(undefined));
    server.on("exit", (code) => reject(new Error(`The demo's server exited with ${code}.`)));
  });
  project.provide("port", port);
  return () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
}

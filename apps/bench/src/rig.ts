import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tailwind from "@tailwindcss/vite";
import { findProgram } from "checks/src/support/processes.ts";
import { createSimulator, type Simulator } from "compacting-chat-simulator";
import { serveSimulator } from "compacting-chat-simulator/node";
import { type Browser, chromium } from "playwright-core";
import { build } from "vite";
import { answer } from "./fixtures.ts";

/** The simulated model, the server with every route, and the browser. */
export interface Rig extends AsyncDisposable {
  /** Unless a script is queued, it answers with a usual reply, all at once. */
  model: Simulator;
  url: string;
  browser: Browser;
  /** The size of each request body since the last call. */
  takeUploads: () => Promise<number[]>;
}

const PAGE_DIRECTORY = join(import.meta.dirname, "../dist");
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

export async function buildPage(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    root: join(import.meta.dirname, "page"),
    plugins: [tailwind()],
    build: { outDir: PAGE_DIRECTORY, emptyOutDir: true, reportCompressedSize: false },
  });
}

export async function startRig(): Promise<Rig> {
  await using stack = new AsyncDisposableStack();

  const model = createSimulator({
    keepRequests: 1,
    respond: ({ kind }) =>
      kind === "reply" ? { content: [answer()], deltaChars: 1000 } : undefined,
  });
  const api = stack.adopt(await serveSimulator(model), ({ close }) => close());
  const directory = stack.use(await mkdtempDisposable(join(tmpdir(), "bench-")));
  const args = [api.url, PAGE_DIRECTORY, join(directory.path, "chats.db")];
  // An environment of its own keeps real API keys away from the SDKs.
  const server = fork(join(import.meta.dirname, "server/main.ts"), args, {
    env: { NODE_ENV: "production" },
  });
  stack.defer(() => void server.kill());
  const [port] = await once(server, "message");
  const browser = stack.use(
    await chromium.launch({ executablePath: await findProgram(...BROWSERS) }),
  );

  const resources = stack.move();
  return {
    model,
    browser,
    url: `http://127.0.0.1:${port}`,
    async takeUploads() {
      server.send("uploads");
      return (await once(server, "message"))[0] as number[];
    },
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}

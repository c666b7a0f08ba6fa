import { connect } from "node:net";
import { execa, type Options } from "execa";
import getPort from "get-port";
import { until } from "./check.ts";

export const HOST = "127.0.0.1";
export const API_KEY = "dummy-key-for-the-simulator";
export const SECRET = "dummy-secret-that-seals-summaries-in-checks";

export interface Launch {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

export interface Server extends AsyncDisposable {
  url: string;
  pid: number;
  signal(name: NodeJS.Signals): void;
  /** Sends a signal that ends it, and waits for that. */
  stop(name: NodeJS.Signals): Promise<void>;
  /** Sends a message to a Node child, and resolves to its answer. */
  ask(message: string): Promise<unknown>;
}

const QUIET = {
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  pnpm_config_update_notifier: "false",
};

/** A child inherits PATH alone, so that a real API key or base URL cannot reach it. */
function optionsFor({ cwd, env }: Launch) {
  return {
    cwd,
    env: { PATH: process.env.PATH, ...QUIET, ...env },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    killDescendants: true,
    killSignal: "SIGKILL",
  } as const satisfies Options;
}

/** Runs a command to its end. A failure's message holds the output. */
export async function run([file, ...args]: string[], launch: Launch = {}): Promise<string> {
  const { failed, message, all } = await execa(file!, args, {
    ...optionsFor(launch),
    reject: false,
  });
  if (failed) throw new Error(message);
  return all;
}

/** The path of the first of these programs that is on PATH. */
export async function findProgram(...names: string[]): Promise<string> {
  const [path] = (
    await run(["sh", "-c", 'for name; do command -v "$name"; done; true', "sh", ...names])
  ).split("\n");
  if (!path) throw new Error(`This needs ${names.join(" or ")} on PATH.`);
  return path;
}

export function freePort(): Promise<number> {
  return getPort({ host: HOST });
}

/** Starts a server, and resolves once it listens on `port`. */
export async function serve(
  [file, ...args]: string[],
  port: number,
  { ipc = false, ...launch }: Launch & { ipc?: boolean } = {},
): Promise<Server> {
  const child = execa(file!, args, { ...optionsFor(launch), ipc: ipc as true, reject: false });
  let isStopping = false;
  let hasEnded = false;
  const ended = child.then(({ message, all }) => {
    hasEnded = true;
    if (!isStopping) console.error(message ?? all);
  });
  const server: Server = {
    url: `http://${HOST}:${port}`,
    pid: child.pid!,
    signal: (name) => void child.kill(name),
    async ask(message) {
      const [answer] = await Promise.all([child.getOneMessage(), child.sendMessage(message)]);
      return answer;
    },
    async stop(name) {
      isStopping = true;
      child.kill(name);
      await ended;
    },
    [Symbol.asyncDispose]: () => server.stop("SIGKILL"),
  };
  await until(`${file} to listen`, () => {
    if (hasEnded) throw new Error(`${file} ended before it listened.`);
    return isListening(port);
  });
  return server;
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, HOST, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", () => resolve(false));
  });
}

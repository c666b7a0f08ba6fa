import { cpSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeInto } from "../support/files.ts";
import { API_KEY, freePort, run, SECRET, serve, type Server } from "../support/processes.ts";
import { USER_PATH } from "../support/user-env.ts";

export interface App {
  folder: string;
  write(path: string, code: string): void;
  /** Runs one of the app's installed tools. */
  run(...command: string[]): Promise<string>;
  /** As `run`, on a machine that has none of the app's secrets, as most CI is. */
  runWithoutSecrets(...command: string[]): Promise<string>;
  /** The command is told its port by `PORT`. */
  start(...command: string[]): Promise<Server>;
}

/** A new app outside the checkout, in which `new Anthropic()` reaches the simulator. */
export function createApp(template: string, apiUrl: string): App {
  const folder = scratchFolder(template);
  cpSync(join(import.meta.dirname, "../../templates", template), folder, { recursive: true });
  const bare = {
    PATH: `${folder}/node_modules/.bin:${USER_PATH}`,
    // An empty home has no SDK profile in it.
    HOME: scratchFolder("home"),
    ANTHROPIC_BASE_URL: apiUrl,
  };
  const env = { ...bare, ANTHROPIC_API_KEY: API_KEY, CHAT_SECRET: SECRET };
  return {
    folder,
    write: (path, code) => writeInto(folder, path, code),
    run: (...command) => run(command, { cwd: folder, env }),
    runWithoutSecrets: (...command) => run(command, { cwd: folder, env: bare }),
    async start(...command) {
      const port = await freePort();
      return serve(command, port, { cwd: folder, env: { ...env, PORT: String(port) } });
    },
  };
}

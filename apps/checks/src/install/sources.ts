import { run } from "../support/processes.ts";
import { installerEnv } from "../support/user-env.ts";
import { type Readme, substitute } from "./readme.ts";

/** A way to get the packages, as shell commands to run in an app. */
export interface Source {
  name: string;
  installOwn: string;
  addLibrary: string;
  addUi: string;
}

export function sourcesOf(readme: Readme, clone: string): Source[] {
  const tarball = substitute(readme.command("npm install /path/to/"), "/path/to", clone);
  const git = substitute(readme.command("git+file:"), "/path/to/clone", clone);
  const uiFromGit = substitute(git, "/packages/compacting-chat", "/packages/ui");
  return [
    {
      name: "tarballs",
      installOwn: "npm install",
      addLibrary: tarball,
      addUi: substitute(tarball, `${clone}/compacting-chat-`, `${clone}/compacting-chat-ui-`),
    },
    {
      name: "a git URL",
      installOwn: "pnpm install",
      addLibrary: git,
      addUi: substitute(uiFromGit, "=compacting-chat@", "=compacting-chat-ui@"),
    },
  ];
}

export async function install(cwd: string, ...commands: string[]): Promise<void> {
  for (const command of commands) await run(["sh", "-c", command], { cwd, env: installerEnv() });
}

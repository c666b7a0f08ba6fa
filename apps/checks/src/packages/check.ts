import { readdirSync } from "node:fs";
import { join } from "node:path";
import { check } from "../support/check.ts";
import { CHECKOUT, scratchFolder } from "../support/files.ts";
import { run } from "../support/processes.ts";
import { installerEnv } from "../support/user-env.ts";

const packages = join(CHECKOUT, "packages");

for (const folder of readdirSync(packages)) {
  await check(`packages/${folder} passes publint and attw`, 180, async () => {
    // Both judge the tarball, in which pnpm has built `dist` and resolved `catalog:` versions.
    const tarball = join(scratchFolder(folder), "package.tgz");
    const env = { ...installerEnv(), PATH: process.env.PATH };
    await run(["pnpm", "pack", "--out", tarball], { cwd: join(packages, folder), env });
    await run(["publint", "run", tarball, "--strict"]);
    await run(["attw", tarball, "--profile", "esm-only", "--no-definitely-typed"]);
  });
}

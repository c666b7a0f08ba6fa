import { check } from "../support/check.ts";
import { CHECKOUT, scratchFolder } from "../support/files.ts";
import { run } from "../support/processes.ts";
import { checkNext } from "./next.ts";
import { readReadme } from "./readme.ts";
import { install, sourcesOf } from "./sources.ts";
import { checkVite } from "./vite.ts";

// A user gets what is committed, so that is what is checked.
const clone = scratchFolder("clone");
await run(["git", "clone", "--quiet", CHECKOUT, clone], { env: { HOME: process.env.HOME } });
const readme = readReadme(clone);

await check("A clone of the last commit packs", 600, () => install(clone, readme.command(" pack")));
for (const source of sourcesOf(readme, clone)) {
  await check(`Next.js, from ${source.name}`, 600, () => checkNext(readme, source));
  await check(`Vite and Express, from ${source.name}`, 600, () => checkVite(readme, source));
}

import assert from "node:assert/strict";
import { globSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { check, note } from "../support/check.ts";
import { CHECKOUT, scratchFolder, writeInto } from "../support/files.ts";
import { codeBlocksOf } from "../support/markdown.ts";
import { run } from "../support/processes.ts";
import { brokenLinksOf } from "./links.ts";
import { pointAtPage, samplesOf } from "./samples.ts";

const PAGES = ["*.md", "docs/*.md", "packages/*/README.md"];

/** A strict app with a bundler, such as a new Next.js one. */
const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: "es2024",
  module: "preserve",
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  jsx: "react-jsx",
  types: ["node"],
  paths: { "@/*": ["./*"] },
};

const named = process.argv.slice(2);
const pages = named[0] ? named : globSync(PAGES, { cwd: CHECKOUT }).sort();
assert.ok(pages[0], "There is no page to check.");

await check("Each link leads to a file and a heading that exist", 120, () => {
  const broken = pages.flatMap((page) =>
    brokenLinksOf(join(CHECKOUT, page)).map((link) => `${page}, ${link}`),
  );
  assert.deepEqual(broken, []);
});

for (const page of pages) {
  await check(`The samples of ${page} type-check`, 120, async () => {
    const samples = samplesOf(codeBlocksOf(join(CHECKOUT, page)));
    note(`Samples: ${samples.size}`);
    if (samples.size === 0) return;
    const cwd = scratchFolder("docs");
    // A sample can import whatever this package depends on.
    symlinkSync(join(import.meta.dirname, "../../node_modules"), join(cwd, "node_modules"));
    for (const [path, code] of samples) writeInto(cwd, path, code);
    const files = [...samples.keys()];
    writeInto(cwd, "tsconfig.json", JSON.stringify({ compilerOptions, files }));
    await run(["tsc", "--pretty", "false"], { cwd }).catch(({ message }: Error) => {
      throw new Error(pointAtPage(message, page));
    });
  });
}

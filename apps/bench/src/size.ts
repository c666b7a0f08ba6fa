import { bundleSize, HOOK, HOOK_BUDGET } from "./bundle-size.ts";

const { eager, total, modules } = await bundleSize(HOOK);
console.log(
  `The hook's first download, minified and gzipped: ${eager} bytes. Budget: ${HOOK_BUDGET}.`,
);
console.log(`With all that it can load on demand: ${total} bytes.`);

if (eager > HOOK_BUDGET) {
  console.error(`\nOver budget by ${eager - HOOK_BUDGET} bytes. Heaviest before minifying:`);
  for (const [id, bytes] of modules.slice(0, 25)) {
    console.error(String(bytes).padStart(8), id.replace(/.*\/(node_modules|packages)\//, ""));
  }
  process.exitCode = 1;
}

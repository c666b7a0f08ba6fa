import { bundleSize, HOOK, HOOK_BUDGET } from "./bundle-size.ts";

const { eager, lazy, modules } = await bundleSize(HOOK);
console.log(`The hook, minified and gzipped: ${eager} bytes. Budget: ${HOOK_BUDGET}.`);
console.log(`Loaded on demand, and not counted: ${lazy} bytes.`);

if (eager > HOOK_BUDGET) {
  console.error(`\nOver budget by ${eager - HOOK_BUDGET} bytes. Heaviest before minifying:`);
  for (const [id, bytes] of modules.slice(0, 25)) {
    console.error(String(bytes).padStart(8), id.replace(/.*\/(node_modules|packages)\//, ""));
  }
  process.exitCode = 1;
}

import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { writeTables } from "./report/docs.ts";
import { environment } from "./report/environment.ts";
import { startRig } from "./rig.ts";
import type { Goal, Scenario } from "./scenario.ts";
import { billing } from "./scenarios/billing.ts";
import { bundle } from "./scenarios/bundle.ts";
import { database } from "./scenarios/database.ts";
import { growth } from "./scenarios/growth.ts";
import { rejoin } from "./scenarios/rejoin.ts";
import { route } from "./scenarios/route.ts";
import { saved } from "./scenarios/saved.ts";
import { burst, components, long, short, tool } from "./scenarios/streaming.ts";
import { upload } from "./scenarios/upload.ts";
import { wait } from "./scenarios/wait.ts";

const SCENARIOS: Record<string, Scenario> = {
  short,
  long,
  components,
  burst,
  tool,
  upload,
  bundle,
  route,
  saved,
  rejoin,
  database,
  wait,
  growth,
  billing,
};

const USAGE = `Usage: pnpm bench [scenario...] [--runs 3]
Scenarios: ${Object.keys(SCENARIOS).join(", ")}.
With none named, all run and their tables are written to docs/performance.md.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    help: { type: "boolean" },
  },
});
const runs = Number(values.runs);
const isWhole = positionals.length === 0;
const names = isWhole ? Object.keys(SCENARIOS) : positionals;
const isValid =
  Number.isInteger(runs) && runs > 0 && names.every((name) => Object.hasOwn(SCENARIOS, name));
if (values.help || !isValid) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 1);
}

const tables = new Map<string, string>();
const goals: Goal[] = [];

function report(name: string, table: string[][]): void {
  tables.set(name, markdownTable(table));
  console.log(`## ${name}\n\n${tables.get(name)}\n`);
}

await using rig = await startRig();
report("environment", environment(rig, runs));
for (const name of names) {
  const start = performance.now();
  const result = await SCENARIOS[name]!(rig, runs);
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
  report(name, result.table);
  goals.push(...result.goals);
}
report("goals", [
  ["Work", "Goal", "Measured", "Result"],
  ...goals.map(({ work, goal, measured, isMet }) => [
    work,
    goal,
    measured,
    isMet ? "met" : "**missed**",
  ]),
]);
// The page holds one run, since ratios mean nothing across two.
if (isWhole) await writeTables(tables);

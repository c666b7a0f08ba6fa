import { parseArgs } from "node:util";
import { markdownTable } from "markdown-table";
import { checkMarkers, writeTables } from "./report/docs.ts";
import { environment } from "./report/environment.ts";
import { buildPage, startRig } from "./rig.ts";
import { runScenario } from "./run-scenario.ts";
import type { Goal, Scenario } from "./scenario.ts";
import { billing } from "./scenarios/billing.ts";
import { bundle } from "./scenarios/bundle.ts";
import { database } from "./scenarios/database.ts";
import { growth } from "./scenarios/growth.ts";
import { length } from "./scenarios/length.ts";
import { open } from "./scenarios/open.ts";
import { rejoin } from "./scenarios/rejoin.ts";
import { saved } from "./scenarios/saved.ts";
import { burst, long, markdown, short, tool } from "./scenarios/streaming.ts";
import { upload } from "./scenarios/upload.ts";
import { wait } from "./scenarios/wait.ts";

const SCENARIOS: Record<string, Scenario> = {
  short,
  long,
  burst,
  tool,
  markdown,
  length,
  open,
  upload,
  bundle,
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

if (isWhole) await checkMarkers(["environment", "goals", ...names]);
// What a failed scenario had under way rejects when its rig closes, and must not end the run.
process.on("unhandledRejection", (error) => console.error(error));

await buildPage();
{
  await using rig = await startRig();
  report("environment", environment(rig, runs));
}
for (const name of names) {
  const start = performance.now();
  const result = await runScenario(SCENARIOS[name]!, runs);
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
  if (!result) process.exitCode = 1;
  report(name, result?.table ?? [["Result"], ["This scenario failed."]]);
  goals.push(
    ...(result?.goals ?? [{ work: `\`${name}\``, goal: "runs", measured: "failed", isMet: false }]),
  );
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
// A scenario that ran out of time may have left something that would keep the process alive.
process.exit();

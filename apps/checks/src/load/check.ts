import { parseArgs } from "node:util";
import { z } from "zod";
import { check } from "../support/check.ts";
import { checkBodies } from "./bodies.ts";
import { checkCrowd } from "./crowd.ts";
import { checkDatabase } from "./database.ts";
import { checkKeptRuns, checkSlowReaders, checkVanishedReaders } from "./readers.ts";
import { checkFrozenRoute, checkSilentApi, checkSilentStream } from "./stalls.ts";

const PARTS = ["readers", "stalls", "bodies", "crowd", "database"] as const;

const { values } = parseArgs({
  options: {
    chats: { type: "string" },
    turns: { type: "string" },
    part: { type: "string", multiple: true },
    pgbouncer: { type: "boolean" },
  },
});
// A smaller run would be over before the restart, or before a summary.
const flags = z.object({
  chats: z.coerce.number().int().min(10).max(1000).default(40),
  turns: z.coerce.number().int().min(20).max(200).default(20),
  part: z.array(z.enum(PARTS)).default([...PARTS]),
  pgbouncer: z.boolean().default(false),
});
const { chats, turns, part: parts, pgbouncer } = flags.parse(values);

if (parts.includes("readers")) {
  await check("A slow reader holds no more than its reply", 300, checkSlowReaders);
  await check("A reply that nobody reads is aborted", 300, checkVanishedReaders);
  await check("Finished runs are kept under their cap", 300, checkKeptRuns);
}
if (parts.includes("stalls")) {
  await check("A silent stream times out", 60, checkSilentStream);
  await check("A silent API times out", 60, checkSilentApi);
  await check("A frozen route is rejoined", 120, checkFrozenRoute);
}
if (parts.includes("bodies")) {
  await check("Oversized and deeply nested bodies are refused", 120, checkBodies);
}
if (parts.includes("crowd")) {
  const name = `${chats} chats of ${turns} turns survive faults and a restart`;
  await check(name, 1800, () => checkCrowd({ chats, turns }));
}
if (parts.includes("database")) {
  const where = pgbouncer ? "Postgres behind PgBouncer" : "Postgres";
  const name = `${chats} chats of ${turns} turns on ${where} survive crashes and a bad network`;
  await check(name, 1800, () => checkDatabase({ chats, turns }, pgbouncer));
}
// After a failure, the other chats would go on retrying.
process.exit();

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresDatabase } from "compacting-chat/postgres";
import { serverStorage } from "compacting-chat/storage";
import { Pool } from "pg";
import { startApi } from "../support/api.ts";
import { note, stopwatch, until } from "../support/check.ts";
import { scratchFolder } from "../support/files.ts";
import { auditHistories, auditOrders, createLogReader, tally } from "./audit.ts";
import { createBadNetwork } from "./bad-network.ts";
import type { CrowdSize } from "./crowd.ts";
import { createModel } from "./model.ts";
import { startNginx } from "./nginx.ts";
import { assertWhole, converse, type Visit } from "./person.ts";
import { type Postgres, startPgBouncer, startPostgres, urlOf } from "./postgres.ts";
import { mib, startRoute } from "./route.ts";

const OUTAGE_MS = 3000;

/**
 * Many users' chats, kept in Postgres by two routes behind nginx. A route is killed, then Postgres
 * crashes, and all along connections break. The API never fails, so only the kill excuses a repeat.
 */
export async function checkDatabase({ chats, turns }: CrowdSize, isPooled: boolean): Promise<void> {
  const model = createModel();
  const pace = { firstTokenMs: 100, deltaMs: 5 };
  await using api = await startApi({ pace, summaryDelayMs: 1000, respond: model.respond });
  await using postgres = await startPostgres();
  await using pooler = isPooled ? await startPgBouncer(postgres) : undefined;
  const ledger = join(scratchFolder("ledger"), "orders.txt");
  const options = { apiUrl: api.url, ledger, databaseUrl: urlOf(pooler ?? postgres) };
  await using survivor = await startRoute(options);
  await using victim = await startRoute({ ...options, name: "victim" });
  await using nginx = await startNginx(survivor, victim);
  await using replacements = new AsyncDisposableStack();
  const log = createLogReader(api.sim);
  const network = createBadNetwork();

  let turnsDone = 0;
  let killedAt = Infinity;
  const progress = (share: number): Promise<void> =>
    until("the chats to go on", () => turnsDone >= share * chats * turns, 1800);
  const isReplying = (route: string): boolean =>
    api.sim.requests.some(({ state, headers }) => state === "open" && headers["x-route"] === route);

  async function breakThings(): Promise<void> {
    await progress(0.25);
    await until("a model call to cut", () => isReplying("victim"));
    killedAt = performance.now();
    await victim.stop("SIGKILL");
    await sleep(1000);
    replacements.use(await startRoute({ ...options, port: victim.port }));
    await progress(0.6);
    await until("a model call to outlive Postgres", () => isReplying("route"));
    await postgres.crash();
    await sleep(OUTAGE_MS);
    await postgres.start();
  }

  async function onTurn(): Promise<void> {
    log.read();
    turnsDone++;
  }

  function visit(name: string): Promise<Visit> {
    const link = { headers: { "x-user": name }, fetch: network.fetch };
    const storage = serverStorage({ ...link, api: `${nginx.url}/api/chat` });
    return converse(nginx.url, name, turns, { onTurn, options: { ...link, scope: name, storage } });
  }

  const elapsed = stopwatch();
  const names = Array.from({ length: chats }, (_, n) => `chat${n}`);
  const [visits] = await Promise.all([Promise.all(names.map(visit)), breakThings()]);
  note(`${turnsDone} turns in ${elapsed().toFixed(0)} s`);

  await until("every API request to close", () => api.sim.openRequests === 0, 10);
  await until("the route to be idle", async () => (await survivor.stats()).open === 0);
  log.read();
  const { liveMib, peakMib } = await survivor.stats();
  note(`Connections: ${network.countRequests()}, dropped ${tally(network.drops)}`);
  note(`API requests: ${tally(log.kinds)}, of which ${model.repeats.length} repeats`);
  note(`Retries: ${tally(visits.flatMap(({ retries }) => retries))}`);
  note(`Presses of Retry: ${tally(visits.flatMap(({ presses }) => presses))}`);
  note(`Events: ${tally(visits.flatMap(({ events }) => events))}`);
  note(`Survivor, idle: ${mib(liveMib)}; peak resident ${mib(peakMib)}`);

  auditHistories(model, log, visits);
  const failedCalls = auditOrders(visits, ledger);
  assert.ok(failedCalls.length <= chats, "More calls failed than the crashes can explain.");
  const needless = model.repeats.filter(
    ({ earlier, later }) => earlier.route !== "victim" || later.at < killedAt,
  );
  assert.deepEqual(needless.slice(0, 3), [], `${needless.length} model calls were repeated.`);
  await auditStorage(postgres, names, turns);
  const swapped = visits.filter(({ events }) => events.includes("compaction-applied"));
  assert.equal(swapped.length, chats, "A chat never swapped in a summary.");
}

/** The database holds each chat whole, with each question once, and no run that is under way. */
async function auditStorage(postgres: Postgres, names: string[], turns: number): Promise<void> {
  const pool = new Pool({ connectionString: urlOf(postgres) });
  await using _ = { [Symbol.asyncDispose]: () => pool.end() };
  const database = postgresDatabase(pool);
  for (const name of names) {
    assertWhole(await database.readChat({ userId: name, chatId: name }), name, turns);
  }
  const questions = await postgres.query("select id from compacting_records where kind = 'user'");
  assert.equal(questions.length, names.length * turns, "A question was saved on two branches.");
  const running = await postgres.query(
    "select kind from compacting_runs where beat_at is not null",
  );
  assert.deepEqual(running, [], "A run was left under way.");
}

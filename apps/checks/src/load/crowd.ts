import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startApi } from "../support/api.ts";
import { note, stopwatch, until } from "../support/check.ts";
import { scratchFolder } from "../support/files.ts";
import { auditHistories, auditOrders, createLogReader, tally } from "./audit.ts";
import { createModel, FAULTS } from "./model.ts";
import { startNginx } from "./nginx.ts";
import { converse } from "./person.ts";
import { mib, type Route, type RouteStats, startRoute } from "./route.ts";

const STALL_MS = 5000;
/** Room for compiled code and pooled connections. */
const MAX_GROWTH_MIB = 6;
/** For each finished run, which the route keeps for ten minutes. */
const KEPT_RUN_MIB = 2 / 1024;

export interface CrowdSize {
  chats: number;
  turns: number;
}

/** Many chats at once through nginx and two routes, of which one is killed on the way. */
export async function checkCrowd({ chats, turns }: CrowdSize): Promise<void> {
  const model = createModel(FAULTS);
  const pace = { firstTokenMs: 100, deltaMs: 5 };
  await using api = await startApi({ pace, summaryDelayMs: 1000, respond: model.respond });
  const ledger = join(scratchFolder("ledger"), "orders.txt");
  const options = { apiUrl: api.url, stallMs: STALL_MS, ledger };
  await using survivor = await startRoute(options);
  await using victim = await startRoute(options);
  await using nginx = await startNginx(survivor, victim);
  await using replacements = new AsyncDisposableStack();
  const log = createLogReader(api.sim);

  const crowd = (prefix: string, length: number, count: number, onTurn?: () => Promise<void>) =>
    Promise.all(
      Array.from({ length }, (_, n) => converse(nginx.url, prefix + n, count, { onTurn })),
    );
  const warmUp = await crowd("warm", chats, 2);
  const before = await idleStats(survivor);

  let turnsDone = 0;
  const progress = (share: number): Promise<void> =>
    until("the chats to go on", () => turnsDone >= share * chats * turns, 1800);

  async function killAndRestart(): Promise<Route> {
    await progress(0.3);
    await until("a request to cut", async () => (await victim.stats()).open > 0);
    await victim[Symbol.asyncDispose]();
    await sleep(1000);
    return replacements.use(await startRoute({ ...options, port: victim.port }));
  }

  async function sampleMemory(): Promise<string[]> {
    const samples: string[] = [];
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      await progress(share);
      samples.push((await survivor.stats()).liveMib.toFixed(1));
    }
    return samples;
  }

  const elapsed = stopwatch();
  const restart = killAndRestart();
  async function onTurn(): Promise<void> {
    log.read();
    // However slowly the route starts, there are turns left for it to serve.
    if (++turnsDone > 0.7 * chats * turns) await restart;
  }
  const [visits, restarted, samples] = await Promise.all([
    crowd("chat", chats, turns, onTurn),
    restart,
    sampleMemory(),
  ]);
  note(`${turnsDone} turns in ${elapsed().toFixed(0)} s`);

  await until("every API request to close", () => api.sim.openRequests === 0, 10);
  log.read();
  const [after, second] = await Promise.all([idleStats(survivor), idleStats(restarted)]);
  const everyone = [...warmUp, ...visits];
  const events = everyone.flatMap((visit) => visit.events);
  const retries = everyone.flatMap((visit) => visit.retries);
  note(`API requests: ${tally(log.kinds)}`);
  note(`Faults: ${tally(model.faults)}`);
  note(`Retries: ${tally(retries)}`);
  note(`Presses of Retry: ${tally(everyone.flatMap((visit) => visit.presses))}`);
  note(`Events: ${tally(events)}`);
  note(`Served: ${after.served} by the survivor, ${second.served} after the restart`);
  note(`Survivor, idle: ${mib(before.liveMib)} before, ${mib(after.liveMib)} after`);
  note(`Survivor, busy: ${samples.join(", ")} MiB; peak resident ${mib(after.peakMib)}`);

  auditHistories(model, log, everyone);
  assert.ok(
    auditOrders(everyone, ledger).length <= chats,
    "More calls failed than a kill explains.",
  );
  const allowedMib = MAX_GROWTH_MIB + (after.served - before.served) * KEPT_RUN_MIB;
  assert.ok(after.liveMib - before.liveMib < allowedMib, "The route's memory grew.");

  // A run that was too small to meet all of these has not shown what it claims.
  assert.deepEqual([...new Set(model.faults)], Object.keys(FAULTS), "A fault was not injected.");

  for (const code of ["rate-limited", "overloaded", "server-error", "timeout"]) {
    assert.ok(retries.includes(code), `No hook retried after "${code}".`);
  }
  const swapped = visits.filter((visit) => visit.events.includes("compaction-applied"));
  assert.equal(swapped.length, chats, "A chat never swapped in a summary.");
  assert.ok(second.served > 0, "The restarted route served nothing.");
}

async function idleStats(route: Route): Promise<RouteStats> {
  await until("the route to be idle", async () => (await route.stats()).open === 0);
  return route.stats();
}

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { startApi, textDelta } from "../support/api.ts";
import { note, stopwatch, until } from "../support/check.ts";
import { startNginx } from "./nginx.ts";
import { post } from "./post.ts";
import { mib, startRoute } from "./route.ts";

const SLOW_READERS = 4;
/** Far longer than a model's reply, which the kernel's socket buffers would swallow whole. */
const REPLY_MIB = 8;
/** Past a heartbeat. */
const LINGER_MS = 11_000;
const VANISHING_READERS = 250;
const ROUNDS = 4;
/** What the route keeps of finished runs, as its docs say. */
const KEPT_CAP_MIB = 64;
const KEPT_REPLIES = 200;

/** Nothing is read from the response until the caller does so. */
async function send(origin: string, body: object): Promise<IncomingMessage> {
  const request = post(origin).end(JSON.stringify({ chatId: "chat", ...body }));
  const [response] = (await once(request, "response")) as [IncomingMessage];
  return response;
}

/** With no `runId` the reply cannot be rejoined, so the route keeps nothing of it. */
async function ask(origin: string, runId?: string): Promise<IncomingMessage> {
  const response = await send(origin, { runId, messages: [{ role: "user", content: "Hi" }] });
  assert.equal(response.statusCode, 200);
  return response;
}

/** With no proxy between, so that the back pressure reaches the route. */
export async function checkSlowReaders(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url });
  const reply = "x".repeat(REPLY_MIB * 2 ** 20);
  const live = async (): Promise<number> => (await route.stats()).liveMib;
  function openAll(): Promise<IncomingMessage[]> {
    const opening = Array.from({ length: SLOW_READERS }, () => {
      api.sim.reply({ text: reply, deltaChars: 4096 });
      return ask(route.url);
    });
    return Promise.all(opening);
  }

  await Promise.all((await openAll()).map((response) => text(response)));
  const before = await live();
  const [late, ...others] = await openAll();
  await until("the replies to be written", () => api.sim.openRequests === 0, 120);
  await sleep(LINGER_MS);
  const blocked = await route.stats();
  await sleep(LINGER_MS);
  const later = await live();
  const events = await text(late!);
  for (const response of others) response.destroy();
  await until("the responses to close", async () => (await route.stats()).open === 0);
  const after = await live();

  const copies = (blocked.liveMib - before) / SLOW_READERS / REPLY_MIB;
  note(`${SLOW_READERS} readers that read nothing of ${REPLY_MIB} MiB replies`);
  note(`${mib(before)} before, ${mib(blocked.liveMib)} blocked (${copies.toFixed(1)} copies each)`);
  note(`${mib(later)} ${LINGER_MS / 1000} s later, ${mib(after)} once they are gone`);
  assert.equal(blocked.open, SLOW_READERS, "The replies were too short to block the route.");
  // The deltas, the finished block, and a write in progress, each with a little framing.
  assert.ok(copies < 3.25, "A slow reader costs more than three copies of its reply.");
  assert.ok(later - blocked.liveMib < 1, "Memory grew while the readers waited.");
  assert.ok(after - before < 2, "Memory was not given back.");
  // Searching for one repeated letter as a substring takes quadratic time.
  const strings = events.split('"');
  assert.ok(strings.includes(reply) && events.includes('"type":"end"'), "A late reader lost data.");
}

/** The API holds each reply open, so nothing but the reader's going can end it. */
export async function checkVanishedReaders(): Promise<void> {
  await using api = await startApi({ respond: () => ({ hold: textDelta(3) }), keepRequests: 1 });
  await using route = await startRoute({ apiUrl: api.url });
  await using nginx = await startNginx(route);

  const samples: number[] = [];
  const waits: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const asking = Array.from({ length: VANISHING_READERS }, () => ask(nginx.url, randomUUID()));
    const responses = await Promise.all(asking);
    await until("the replies to start", () => api.sim.openRequests === VANISHING_READERS);
    for (const response of responses) response.destroy();
    const elapsed = stopwatch();
    await until("the API requests to be aborted", () => api.sim.openRequests === 0, 20);
    waits.push(elapsed());
    samples.push((await route.stats()).liveMib);
  }
  note(`Aborted within ${Math.max(...waits).toFixed(1)} s`);
  note(`After each ${VANISHING_READERS}: ${samples.map((size) => size.toFixed(1)).join(", ")} MiB`);
  assert.ok(samples.at(-1)! - samples[1]! < 3, "Memory grew with readers that are gone.");
}

/** Far more replies than fit under the cap, in text that takes two bytes a character. */
export async function checkKeptRuns(): Promise<void> {
  const reply = { text: "It’s ".repeat(2 ** 20 / 8), deltaChars: 4096 };
  await using api = await startApi({ respond: () => reply, keepRequests: 1 });
  await using route = await startRoute({ apiUrl: api.url });
  await text(await ask(route.url));
  const before = await route.stats();
  for (let n = 1; n <= KEPT_REPLIES; n++) await text(await ask(route.url, `run-${n}`));
  const after = await route.stats();

  note(`${mib(before.liveMib)} before, ${mib(after.liveMib)} after ${KEPT_REPLIES} long replies`);
  assert.ok(after.liveMib - before.liveMib < KEPT_CAP_MIB + 4, "Kept runs outgrew their cap.");
  const rejoin = async (n: number): Promise<string> =>
    text(await send(route.url, { kind: "rejoin", runId: `run-${n}` }));
  assert.match(await rejoin(1), /run-not-found/);
  assert.ok((await rejoin(KEPT_REPLIES)).split('"').includes(reply.text), "The last run was lost.");
}

import assert from "node:assert/strict";
import { question, transcript } from "../fixtures.ts";
import { type Reply, textReply } from "../replies.ts";
import { beats, ms, number, spread } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import { type Backend, startBackend } from "../saved/backend.ts";
import { aiSdkClient, ourClient } from "../saved/clients.ts";
import { interleave, medianOf, type Scenario } from "../scenario.ts";

interface Contender {
  name: string;
  backend: Backend;
  open: typeof ourClient;
}

/** So many chats at once, each taking its turns one after another. */
interface Load {
  chats: number;
  turns: number;
  reply: Reply;
}

/** Each figure but the rate is for one turn. */
type Sample = Record<"cpuMs" | "routeMs" | "storesMs" | "queries" | "turnsPerSecond", number>;

const HISTORY = transcript(20);
const DELTAS = 250;
const PACED: Load = { chats: 50, turns: 1, reply: textReply(DELTAS, 20) };
const BURST: Load = { chats: 20, turns: 8, reply: textReply(DELTAS) };
/** A server lives long, so it is measured warm. Both routes get faster for some 600 turns. */
const WARM_UP_RUNS = 4;

export const saved: Scenario = async (rig, runs) => {
  await using ourBackend = await startBackend(rig.model, { library: "ours" });
  await using theirBackend = await startBackend(rig.model, { library: "ai-sdk" });
  const ours = { name: "compacting-chat", backend: ourBackend, open: ourClient };
  const theirs = { name: "AI SDK, `resumable-stream`", backend: theirBackend, open: aiSdkClient };
  const measure = (load: Load, count: number): Promise<Map<Contender, Sample[]>> =>
    interleave([ours, theirs], count, (contender) => underLoad(rig, contender, load));

  await ourBackend.confine();
  await theirBackend.confine();
  await measure(BURST, WARM_UP_RUNS);
  const [paced, burst] = [await measure(PACED, runs), await measure(BURST, runs)];

  const both = (samples: typeof paced, key: keyof Sample): [number, number] => [
    medianOf(samples.get(ours)!, key),
    medianOf(samples.get(theirs)!, key),
  ];
  const [ourRate, theirRate] = both(burst, "turnsPerSecond");
  return {
    table: [
      ["Library", "Reply", "CPU a turn", "The route", "Its stores", "Queries", "Turns a second"],
      ...[...paced].map(([{ name }, samples]) => [name, "paced", ...costsOf(samples), ""]),
      ...[...burst].map(([{ name }, samples]) => {
        const rate = number(medianOf(samples, "turnsPerSecond"));
        return [name, "at once", ...costsOf(samples), rate];
      }),
    ],
    goals: [
      beats("A saved reply: CPU of the route and its stores", 2, ...both(paced, "cpuMs")),
      beats("Saved turns a second on Postgres", 2, 1 / ourRate, 1 / theirRate),
    ],
  };
};

async function underLoad(
  { model }: Rig,
  { name, backend, open }: Contender,
  { chats, turns, reply }: Load,
): Promise<Sample> {
  const clients = await Promise.all(
    Array.from({ length: chats }, () => open(backend.url, HISTORY)),
  );
  const count = chats * turns;
  for (let turn = 0; turn < count; turn++) model.reply(reply.script);

  const before = { ...backend.cpu(), ...(await backend.stats()), at: performance.now() };
  await Promise.all(
    clients.map(async ({ send }) => {
      for (let turn = 0; turn < turns; turn++) await send(question(turn));
    }),
  );
  const after = { at: performance.now(), ...(await backend.stats()), ...backend.cpu() };

  const said = Array.from({ length: turns }, (_, turn) => [question(turn), reply.expected.text]);
  const expected = [...HISTORY.map(({ text }) => text), ...said.flat()];
  for (const { close } of clients) assert.deepEqual(await close(), expected, `${name} lost text.`);

  const perTurn = (key: keyof typeof before): number => (after[key] - before[key]) / count;
  return {
    cpuMs: perTurn("route") + perTurn("stores"),
    routeMs: perTurn("route"),
    storesMs: perTurn("stores"),
    queries: perTurn("queries"),
    turnsPerSecond: 1000 / perTurn("at"),
  };
}

function costsOf(samples: Sample[]): string[] {
  return [
    spread(samples.map(({ cpuMs }) => cpuMs)),
    ms(medianOf(samples, "routeMs")),
    ms(medianOf(samples, "storesMs")),
    number(medianOf(samples, "queries")),
  ];
}

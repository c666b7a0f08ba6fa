import { expect } from "vitest";
import { isBusy, recordsOf } from "./promises.ts";
import { STEPS } from "./steps.ts";

/** What the route sends on one connection waits, so the same news may come first on another. */
function lag(world, _, n) {
  const connections = world.backend.connections();
  connections[n % connections.length]?.lag();
}

/** A reload with no `pagehide`, as after a crash. */
function crash(world, chat, n) {
  world.page.vanishes = true;
  return STEPS.reload![1](world, chat, n);
}

/** Lets all that is under way arrive, with the database working. */
async function comeToRest(world) {
  world.disk.fault = undefined;
  const isAtWork = ({ chat }) => isBusy(chat) || chat.compaction.status === "running";
  for (let round = 0, quietRounds = 0; quietRounds < 2; round++) {
    expect(round).toBeLessThan(500);
    for (const wire of world.wires) wire.deliver(Infinity);
    for (const tool of world.tools.splice(0)) tool.finish("done");
    await world.settle(1000);
    const isQuiet =
      world.wires.length === 0 && !world.backend.isRecovering() && !world.pages.some(isAtWork);
    quietRounds = isQuiet ? quietRounds + 1 : 0;
  }
}

/** At rest, nothing is left running or locked, and each page holds what the route does. */
async function rest(world) {
  await comeToRest(world);
  const { query } = world.disk;
  expect(await query("select kind from compacting_runs where beat_at is not null")).toEqual([]);
  expect(await query(`select name from compacting_locks where expires_at > ${Date.now()}`)).toEqual(
    [],
  );
  const stored = new Map<string, any>(world.disk.records().map((record) => [record.id, record]));
  for (const page of world.pages) {
    const { log, isSeeded } = page.store.getState();
    // A setup that was chosen in an empty chat is saved with the first message.
    if (isSeeded) continue;
    const own = recordsOf(page).filter(({ kind }) => kind !== "draft");
    expect(own.map(essence)).toEqual(own.map(({ id }) => essence(stored.get(id))));
    if (!log.isPartial) expect([...stored.keys()].filter((id) => !log.records.has(id))).toEqual([]);
  }
}

/** What a prompt is built from. */
function essence({ id, kind, parentId, content, omit, edited }: any = {}) {
  return { id, kind, parentId, content, omit, edited };
}

/** The steps that every mode has, and those that need a database. */
export const DATABASE_STEPS: typeof STEPS = {
  ...STEPS,
  lag: [5, lag],
  crash: [1, crash],
  "load older": [1, (_, chat) => void chat.loadOlder()],
  rest: [2, rest],
};

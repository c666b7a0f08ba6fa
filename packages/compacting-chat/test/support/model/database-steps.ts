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

/** Once all that was under way has arrived, each page holds what the route does. */
async function agree(world) {
  const isOver = world.wires.length === 0 && !world.pages.some(({ chat }) => isBusy(chat));
  if (!isOver || world.backend.isRecovering()) return;
  await world.settle(2000);
  if (world.wires.length > 0) return;
  const stored = new Map<string, any>(world.disk.records().map((record) => [record.id, record]));
  for (const page of world.pages) {
    if (page.missedDeletion) continue;
    const { records, isPartial } = page.store.getState().log;
    const own = recordsOf(page).filter(({ kind }) => kind !== "draft");
    expect(own.map(essence)).toEqual(own.map(({ id }) => essence(stored.get(id))));
    if (!isPartial) expect([...stored.keys()].filter((id) => !records.has(id))).toEqual([]);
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
  agree: [4, agree],
};

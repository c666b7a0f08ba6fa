import { sql } from "kysely";
import { applyEvent, NEW_RUN, type RunPatch, type RunState } from "../protocol/run.ts";
import { inBatches } from "./statements.ts";
import type { RunId, Sql } from "./tables.ts";

/** A run as far as the patch at `position` tells. */
export interface Progress {
  state: RunState;
  position: number;
}

export const NO_PROGRESS: Progress = { state: NEW_RUN, position: 0 };

export interface PlacedPatch extends RunId {
  /** Rises with each attempt to save, so a failed one leaves a gap. */
  position: number;
  patch: RunPatch;
}

/** The patches of all runs that woke at one pulse are saved by one statement. */
export function createPatchSaver(
  connect: () => Promise<Sql>,
): (patch: PlacedPatch) => Promise<void> {
  const waiting: PlacedPatch[] = [];
  let saving: Promise<void>;

  async function saveWaiting(): Promise<void> {
    // The other runs add theirs meanwhile.
    await Promise.resolve();
    const patches = waiting.splice(0);
    await insertPatches(await connect(), patches);
  }

  return (patch) => {
    if (waiting.push(patch) === 1) saving = saveWaiting();
    return saving;
  };
}

/** It locks no run, so that it cannot deadlock with a transaction that ends several. */
async function insertPatches(db: Sql, patches: PlacedPatch[]): Promise<void> {
  await inBatches(patches, (batch) => {
    const rows = batch.map(
      ({ chat, id, position, patch }) =>
        sql`(${chat}, ${id}, ${sql.lit(position)}, ${JSON.stringify(patch)})`,
    );
    return db
      .insertInto("compacting_patches")
      .columns(["chat", "run_id", "position", "patch"])
      .expression(
        sql`select * from (values ${sql.join(rows)}) as given where exists (
          select 1 from compacting_runs
          where chat = given.column1 and id = given.column2 and beat_at is not null)`,
      );
  });
}

/** Undefined if there is no such run. */
export async function loadProgress(
  db: Sql,
  { chat, id }: RunId,
  known = NO_PROGRESS,
): Promise<Progress | undefined> {
  const rows = await db
    .selectFrom("compacting_runs as runs")
    .leftJoin("compacting_patches as patches", (join) =>
      join
        .on("patches.chat", "=", chat)
        .on("patches.run_id", "=", id)
        .on("patches.position", ">", known.position)
        .on("runs.state", "is", null),
    )
    .select(["runs.state", "patches.position", "patches.patch"])
    .where("runs.chat", "=", chat)
    .where("runs.id", "=", id)
    .orderBy("patches.position")
    .execute();
  const last = rows.at(-1);
  if (!last) return undefined;
  if (last.state !== null) return { ...known, state: JSON.parse(last.state) as RunState };
  if (last.position === null) return known;
  const patches = rows.map(({ patch }) => JSON.parse(patch!) as RunPatch);
  return { state: patches.reduce(applyEvent, known.state), position: last.position };
}

/** Not done as a run ends, since its last patch may be on its way then. */
export async function removeSpentPatches(db: Sql): Promise<void> {
  await sql`delete from compacting_patches where not exists (
    select 1 from compacting_runs
    where chat = compacting_patches.chat and id = run_id and beat_at is not null)`.execute(db);
}

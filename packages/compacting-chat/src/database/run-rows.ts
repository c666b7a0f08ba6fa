import type { RunState } from "../protocol/run.ts";
import type { StoredRequest } from "../server/chats/store.ts";
import { finalOfDeadRun, type RunKind } from "../server/runs/run.ts";
import { detachOutcome, saveOutcome } from "./calls.ts";
import { KEEP_RUN_MS, lockChat } from "./chats.ts";
import { loadProgress, NO_PROGRESS, removeSpentPatches } from "./patches.ts";
import { saveResult } from "./stored-request.ts";
import type { RunId, Sql } from "./tables.ts";

/** An instance that has given no sign of life for this long is taken for dead. */
const DEAD_AFTER_MS = 20_000;
/** For a reply or a summary of a chat that the browser keeps itself. */
const KEEP_UNSTORED_MS = 10 * 60_000;

export interface RunEntry extends RunId {
  kind: RunKind;
  request?: StoredRequest;
}

/** Resolves to false if the id is taken. */
export async function insertRun(db: Sql, { chat, id, kind, request }: RunEntry): Promise<boolean> {
  const json = request ? JSON.stringify(request) : null;
  const inserted = await db
    .insertInto("compacting_runs")
    .values({ chat, id, kind, request: json, is_cancelled: 0, beat_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return inserted.length > 0;
}

export async function removeRun(db: Sql, { chat, id }: RunId): Promise<void> {
  await db.deleteFrom("compacting_runs").where("chat", "=", chat).where("id", "=", id).execute();
}

/** Gives a sign of life. */
export async function beat(db: Sql, { chat, id }: RunId): Promise<void> {
  await db
    .updateTable("compacting_runs")
    .set({ beat_at: Date.now() })
    .where("chat", "=", chat)
    .where("id", "=", id)
    .where("beat_at", "is not", null)
    .execute();
}

/**
 * Ends a run and saves its result in one step. Resolves to false if it was ended before, or its
 * chat was deleted.
 */
export async function finishRun(db: Sql, run: RunEntry, state: RunState): Promise<boolean> {
  const { chat, id, kind, request } = run;
  const keepMs = request || kind === "tool" ? KEEP_RUN_MS : KEEP_UNSTORED_MS;
  const outcome = kind === "tool" ? await detachOutcome(state.final!) : undefined;
  const growsChat = request ?? outcome?.files[0];
  return db.transaction().execute(async (transaction) => {
    const chatRow = growsChat && (await lockChat(transaction, chat));
    const ended = await transaction
      .updateTable("compacting_runs")
      .set({ state: JSON.stringify(state), beat_at: null, expires_at: Date.now() + keepMs })
      .where("chat", "=", chat)
      .where("id", "=", id)
      .where("beat_at", "is not", null)
      .returning("id")
      .execute();
    if (ended.length === 0) return false;
    if (request) await saveResult(transaction, chatRow!, request, state);
    if (outcome) await saveOutcome(transaction, chat, id, outcome);
    return true;
  });
}

/** Ends the runs of dead instances with what they had saved, and removes what has expired. */
export async function sweep(db: Sql): Promise<void> {
  const now = Date.now();
  const dead = await db
    .selectFrom("compacting_runs")
    .select(["chat", "id", "kind", "request"])
    .where("beat_at", "<", now - DEAD_AFTER_MS)
    .execute();
  for (const row of dead) {
    const request = row.request === null ? undefined : (JSON.parse(row.request) as StoredRequest);
    const { state } = (await loadProgress(db, row)) ?? NO_PROGRESS;
    const ended = { ...state, final: finalOfDeadRun(row.kind) };
    // The next sweep tries again. One user's run must not fail the request of another.
    await finishRun(db, { ...row, request }, ended).catch(console.error);
  }
  await removeSpentPatches(db);
  await db.deleteFrom("compacting_runs").where("expires_at", "<", now).execute();
  await db.deleteFrom("compacting_locks").where("expires_at", "<", now).execute();
}

import type { Inventory } from "../protocol/stored-chat.ts";
import type { Runs } from "../server/runs/run.ts";
import type { ChatAddress } from "./address.ts";
import { serverCalls } from "./calls.ts";
import { missingFiles } from "./files.ts";
import { storedIds } from "./records.ts";
import { inBatches } from "./statements.ts";
import { stopRun } from "./stop-run.ts";
import type { RunRow, Sql } from "./tables.ts";

/** A live instance ends a stopped run in a fraction of this. */
const STOP_PATIENCE_MS = 3000;

/** A run's records have its id, bare or after one of these. */
const RUN_RECORD_PREFIX = /^(operator|retrieved|billed):/;

/**
 * Of these, what the route does not have. A page offers the records of a run that it has stopped
 * before the route has saved any, and only the end of the run tells whether it will.
 */
export async function missingOf(
  db: Sql,
  runs: Runs,
  address: ChatAddress,
  offer: Inventory,
): Promise<Inventory> {
  const { chat } = address;
  let records = await missingIds(db, chat, offer.records);
  let patience: AbortSignal | undefined;
  for (const { id } of await runsUnderWay(db, chat, records)) {
    await stopRun(runs, address, id, (patience ??= AbortSignal.timeout(STOP_PATIENCE_MS)));
  }
  records = await missingIds(db, chat, records);
  const calls = await serverCalls(db, chat, offer.calls);
  return {
    records,
    calls: offer.calls.filter((id) => !calls.get(id)?.hasStarted),
    files: await missingFiles(db, chat, offer.files),
  };
}

async function missingIds(db: Sql, chat: string, ids: string[]): Promise<string[]> {
  const stored = await storedIds(db, chat, ids);
  return ids.filter((id) => !stored.has(id));
}

export function runIdOf(recordId: string): string {
  return recordId.replace(RUN_RECORD_PREFIX, "");
}

/** The runs that these records belong to, and whose result the route has yet to save. */
export function runsUnderWay(
  db: Sql,
  chat: string,
  recordIds: string[],
): Promise<Pick<RunRow, "id" | "is_cancelled">[]> {
  return inBatches(recordIds.map(runIdOf), (batch) =>
    db
      .selectFrom("compacting_runs")
      .select(["id", "is_cancelled"])
      .where("chat", "=", chat)
      .where("id", "in", batch)
      .where("request", "is not", null)
      .where("beat_at", "is not", null),
  );
}

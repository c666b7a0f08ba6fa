import { NEW_RUN } from "../protocol/run.ts";
import { STOPPED } from "../server/runs/run.ts";
import { KEEP_RUN_MS } from "./chats.ts";
import type { Sql } from "./tables.ts";

/** The instance that does the work sees the flag. An unknown id gets a run that is over. */
export async function flagCancelled(db: Sql, chat: string, id: string): Promise<void> {
  const state = JSON.stringify({ ...NEW_RUN, final: STOPPED });
  const expires_at = Date.now() + KEEP_RUN_MS;
  await db
    .insertInto("compacting_runs")
    .values({ chat, id, kind: "reply", is_cancelled: 1, state, expires_at })
    .onConflict((conflict) => conflict.columns(["chat", "id"]).doUpdateSet({ is_cancelled: 1 }))
    .execute();
}

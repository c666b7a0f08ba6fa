import { LEASE_MS } from "../protocol/stored-chat.ts";
import type { Sql } from "./tables.ts";

export interface Lease {
  chat: string;
  name: string;
  holder: string;
}

/** Takes a lock that is free or has expired, or renews the holder's own. */
export async function takeLock(db: Sql, lease: Lease): Promise<boolean> {
  const now = Date.now();
  const held = { holder: lease.holder, expires_at: now + LEASE_MS };
  const row = await db
    .insertInto("compacting_locks")
    .values({ ...lease, ...held })
    .onConflict((conflict) =>
      conflict
        .columns(["chat", "name"])
        .doUpdateSet(held)
        .where((where) =>
          where("compacting_locks.holder", "=", lease.holder).or(
            "compacting_locks.expires_at",
            "<",
            now,
          ),
        ),
    )
    .returning("holder")
    .execute();
  return row.length > 0;
}

export async function releaseLock(db: Sql, lease: Lease): Promise<void> {
  await db
    .deleteFrom("compacting_locks")
    .where((where) => where.and(lease))
    .execute();
}

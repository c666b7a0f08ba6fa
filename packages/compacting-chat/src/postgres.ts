import { PostgresDialect, type PostgresPool, sql } from "kysely";
import { createDatabase } from "./database/database.ts";
import { ChatError } from "./protocol/errors.ts";
import type { ChatDatabase } from "./server/chats/store.ts";

export type { ChatDatabase };

interface Emitter {
  on(event: "error", listener: () => void): unknown;
}

/** A `Pool` from `pg`, described by shape so that this package needs no driver of its own. */
export interface Pool extends Emitter {
  connect(): Promise<Emitter>;
}

/** Any number will do, if every instance uses the same. */
const MIGRATION_LOCK = 7_301_946_528;

/** Keeps chats in Postgres, in tables whose names start with `compacting_`. */
export function postgresDatabase(pool: Pool): ChatDatabase {
  if (typeof pool?.connect !== "function" || !("totalCount" in pool)) {
    throw new ChatError("misconfigured", "postgresDatabase: pass a `Pool` from the `pg` package.");
  }
  // A connection that Postgres closes emits an error, which ends the process if nobody listens.
  // Its next query fails too, and that failure is reported.
  const guarded = new WeakSet<Emitter>();
  function guard(emitter: Emitter): Emitter {
    if (!guarded.has(emitter)) emitter.on("error", () => {});
    guarded.add(emitter);
    return emitter;
  }
  guard(pool);

  const borrowed = { connect: async () => guard(await pool.connect()), end: async () => {} };
  return createDatabase(new PostgresDialect({ pool: borrowed as unknown as PostgresPool }), (db) =>
    // Held by the transaction and not by the session, so that it works behind a pooler.
    sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db),
  );
}

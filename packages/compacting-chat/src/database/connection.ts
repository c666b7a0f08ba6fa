import { type Dialect, Kysely } from "kysely";
import { migrate, type MigrationLock } from "./migrations.ts";
import { createPulse, type NextPulse } from "./pulse.ts";
import { sweep } from "./run-rows.ts";
import type { Sql, Tables } from "./tables.ts";

const SWEEP_MS = 5000;

export interface Connection {
  /** Resolves once the tables are up to date. */
  connect: () => Promise<Sql>;
  nextPulse: NextPulse;
  close: () => Promise<void>;
}

/** Nothing is opened before its first use, so a build can load the route with no database at hand. */
export function createConnection(dialect: Dialect, lock?: MigrationLock): Connection {
  const db = new Kysely<Tables>({ dialect });
  let migrated: Promise<void> | undefined;
  let sweepAt = 0;

  /** After an outage, the other instances need time to show that they are alive. */
  function postponeSweep(): void {
    sweepAt = Date.now() + SWEEP_MS;
  }

  async function connect(): Promise<Sql> {
    await (migrated ??= migrate(db, lock).catch((error: unknown) => {
      migrated = undefined;
      throw error;
    }));
    // Done on use and not by a timer, so that an idle app lets its database sleep.
    if (Date.now() >= sweepAt) {
      postponeSweep();
      await sweep(db);
    }
    return db;
  }

  return { connect, nextPulse: createPulse(connect, postponeSweep), close: () => db.destroy() };
}

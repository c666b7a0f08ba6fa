import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { messageOf } from "../protocol/errors.ts";

const SQLITE_BUSY = 5;
const BUSY_PATIENCE_MS = 10_000;
const MAX_CACHED_STATEMENTS = 200;

/**
 * Kysely's own driver cannot share a file between processes. Its transactions take the write lock
 * late, when waiting is no longer possible, and SQLite's way of waiting blocks the event loop.
 */
export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => createDriver(path),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** The driver keeps the queue for its one connection, so that closing can wait at the end of it. */
class Adapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

function createDriver(path: string): Driver {
  let file: DatabaseSync;
  let queue = Promise.resolve();
  let release = (): void => {};
  const statements = new Map<string, StatementSync>();

  const exec = (sql: string): Promise<void> => whenFree(() => file.exec(sql));

  function run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    if (statements.size > MAX_CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? file.prepare(sql);
    statements.set(sql, statement);
    return { rows: statement.all(...(parameters as SQLInputValue[])) as Row[] };
  }

  async function transact<Result>(work: () => Result): Promise<Result> {
    await exec("begin immediate");
    try {
      const result = work();
      file.exec("commit");
      return result;
    } finally {
      if (file.isTransaction) file.exec("rollback");
    }
  }

  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: CompiledQuery) {
      if (file.isTransaction) return run<Row>(query);
      // A write that found the file locked would stay open, so it takes the lock first.
      const isRead = /^\s*(select|with)\b/.test(query.sql);
      return (isRead ? whenFree : transact)(() => run<Row>(query));
    },
    streamQuery() {
      throw new Error("Streaming is not supported.");
    },
  };

  return {
    async init() {
      file = openFile(path);
      await exec("pragma journal_mode = wal; pragma synchronous = normal");
    },
    /** There is one connection, and its users take turns. */
    async acquireConnection() {
      const previous = queue;
      const { promise, resolve } = Promise.withResolvers<void>();
      queue = promise;
      await previous;
      release = resolve;
      return connection;
    },
    releaseConnection: async () => release(),
    beginTransaction: () => exec("begin immediate"),
    commitTransaction: () => exec("commit"),
    async rollbackTransaction() {
      if (file.isTransaction) file.exec("rollback");
    },
    async destroy() {
      await queue;
      file.exec("pragma wal_checkpoint(truncate)");
      statements.clear();
      file.close();
    },
  };
}

function openFile(path: string): DatabaseSync {
  try {
    return new DatabaseSync(path);
  } catch (cause) {
    // Node's own message does not name the file.
    throw new Error(`SQLite cannot open ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** Tries again while another process holds the lock. */
async function whenFree<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + BUSY_PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      // The low byte of an extended result code is its primary code.
      const isBusy = ((error as { errcode: number }).errcode & 0xff) === SQLITE_BUSY;
      if (!isBusy || performance.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
    }
  }
}

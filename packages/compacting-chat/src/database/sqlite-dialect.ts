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
import Database from "libsql";

const BUSY_PATIENCE_MS = 10_000;
const MAX_CACHED_STATEMENTS = 200;

/**
 * Kysely's own driver cannot share a file between processes. Its transactions take the write lock
 * late, when waiting is no longer possible, and SQLite's way of waiting blocks the event loop.
 */
export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => createDriver(path),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function createDriver(path: string): Driver {
  let file: Database.Database;
  let queue = Promise.resolve();
  let release = (): void => {};
  const statements = new Map<string, Database.Statement>();

  const exec = (sql: string): Promise<void> => whenFree(() => void file.exec(sql));

  function run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    if (statements.size > MAX_CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? file.prepare(sql);
    statements.set(sql, statement);
    return { rows: statement.all(parameters) as Row[] };
  }

  async function transact<Result>(work: () => Result): Promise<Result> {
    await exec("begin immediate");
    try {
      const result = work();
      file.exec("commit");
      return result;
    } finally {
      if (file.inTransaction) file.exec("rollback");
    }
  }

  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: CompiledQuery) {
      if (file.inTransaction) return run<Row>(query);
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
      file = new Database(path);
      await exec("pragma journal_mode = wal; pragma synchronous = normal");
    },
    /** There is one connection, and its users take turns. */
    async acquireConnection() {
      const previous = queue;
      let done!: () => void;
      queue = new Promise((resolve) => (done = resolve));
      await previous;
      release = done;
      return connection;
    },
    releaseConnection: async () => release(),
    beginTransaction: () => exec("begin immediate"),
    commitTransaction: () => exec("commit"),
    async rollbackTransaction() {
      if (file.inTransaction) file.exec("rollback");
    },
    async destroy() {
      await queue;
      file.exec("pragma wal_checkpoint(truncate)");
      statements.clear();
      file.close();
    },
  };
}

/** Tries again while another process holds the lock. */
async function whenFree<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + BUSY_PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const isBusy = String((error as { code?: unknown }).code).startsWith("SQLITE_BUSY");
      if (!isBusy || performance.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
    }
  }
}

import { serverStorage } from "compacting-chat/storage";
import { CompiledQuery } from "kysely";
import { createDatabase } from "../../../src/database/database.ts";
import { sqliteDialect } from "../../../src/database/sqlite-dialect.ts";

const CHAT = { userId: "ann", chatId: "chat" };

/** One SQLite database in memory. Each instance reaches it over a link that can go wrong. */
export function createSqliteDisk(world) {
  const dialect = sqliteDialect(":memory:");
  const driver = dialect.createDriver();
  const opened = driver.init();
  let fault: string | undefined;
  const hung: (() => void)[] = [];
  let records: any[] = [];
  let isStale = false;

  /** What `sqliteDatabase` gives, with `getFault` between it and SQLite. */
  function open(getFault) {
    let isWriting = false;
    function answer() {
      if (getFault() === "loses its answer") throw new Error("The connection was reset");
    }
    const link = {
      ...driver,
      init: () => opened,
      async acquireConnection() {
        while (getFault() === "hangs") await new Promise<void>((resolve) => hung.push(resolve));
        if (getFault() === "fails") throw new Error("The database is down");
        const connection = await driver.acquireConnection();
        return { ...connection, executeQuery: (query) => execute(connection, query) };
      },
      beginTransaction: (...args: [any, any]) => (
        (isWriting = true),
        driver.beginTransaction(...args)
      ),
      commitTransaction: (connection) => driver.commitTransaction(connection).then(answer),
      releaseConnection: (connection) => (
        (isWriting = false),
        driver.releaseConnection(connection)
      ),
    };
    async function execute(connection, query) {
      const isLarge = (value) => value?.length > 3000;
      if (getFault() === "refuses large records" && query.parameters.some(isLarge)) {
        throw new Error("Too large");
      }
      isStale ||= /^(insert into|update|delete from) "compacting_records"/.test(query.sql);
      const result = await connection.executeQuery(query);
      if (!isWriting && query.sql.startsWith("insert")) answer();
      return result;
    }
    return createDatabase({ ...dialect, createDriver: () => link });
  }

  async function query(sql): Promise<any[]> {
    const connection = await driver.acquireConnection();
    const { rows } = await connection.executeQuery(CompiledQuery.raw(sql));
    await driver.releaseConnection(connection);
    return rows;
  }

  const admin = open(() => undefined);
  return {
    get fault() {
      return fault;
    },
    set fault(next) {
      fault = next;
      for (const wake of hung.splice(0)) wake();
    },
    hasDiverged: false,
    records: () => records,
    wipe: () => void admin.internal.open(CHAT).then((chat) => chat.delete()),
    // An address of its own, since pages in one process would otherwise share what tabs share.
    storageFor: (page) =>
      serverStorage({
        api: `/api/chat?${page.name}`,
        fetch: (url, init) => world.backend.fetch(page, url, init),
      }),
    open,
    query,
    /** Brings `records` up to date. */
    async read() {
      if (!isStale) return;
      isStale = false;
      const rows = await query("select body from compacting_records order by seq");
      records = rows.map(({ body }) => JSON.parse(body));
    },
    close: () => driver.destroy(),
  };
}

import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { postgresDatabase } from "compacting-chat/postgres";
import { sqliteDatabase } from "compacting-chat/sqlite";
import { serverStorage } from "compacting-chat/storage";
import { CompiledQuery, Kysely } from "kysely";
import { Pool } from "pg";
import { onTestFinished } from "vitest";
import { sqliteDialect } from "../../src/database/sqlite-dialect.ts";
import { createRoute } from "./route.ts";

const { TEST_POSTGRES_URL } = process.env;

/** Postgres takes part when `TEST_POSTGRES_URL` names a server. */
export const DATABASES = TEST_POSTGRES_URL ? ["SQLite", "Postgres"] : ["SQLite"];

export const authorize = (request) => ({ id: request.headers.get("x-user") ?? "ann" });

export function tempFile() {
  const folder = mkdtempSync(join(tmpdir(), "chats-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "chats.db");
}

/** An empty database. `open` connects as another process would, and `query` looks inside. */
export async function emptyDatabase(name) {
  if (name === "SQLite") {
    const path = tempFile();
    return {
      open: () => {
        const database = sqliteDatabase(path);
        onTestFinished(() => database.close());
        return database;
      },
      query: async (sql): Promise<any[]> => {
        const db = new Kysely({ dialect: sqliteDialect(path) });
        const { rows } = await db.executeQuery(CompiledQuery.raw(sql));
        return rows;
      },
    };
  }
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  const options = `-c search_path=${schema} -c application_name=${schema}`;
  const pool = new Pool({ connectionString: TEST_POSTGRES_URL, options });
  await pool.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await pool.query(`drop schema ${schema} cascade`);
    await pool.end();
  });
  return {
    open: () => {
      const database = postgresDatabase(pool);
      onTestFinished(() => database.close());
      return database;
    },
    query: async (sql): Promise<any[]> => (await pool.query(sql)).rows,
  };
}

/** Two instances of one app, on one database and in front of one simulator. */
export async function twoInstances(name, options = {}, simulatorOptions = {}) {
  const { open, query } = await emptyDatabase(name);
  const database = open();
  const route = createRoute({ authorize, database, ...options }, simulatorOptions);
  const other = createRoute({ authorize, database: open(), client: route.client, ...options });
  return { route, other, database, open, query };
}

export function storageOn(route, user = "ann") {
  return serverStorage({ fetch: route.fetch, headers: { "x-user": user } });
}

/** Makes the records that a browser would. Each node follows the one before. */
export function recorder() {
  let at = 0;
  let tipId: string | undefined;
  const record = (fields): any => ({ v: 1, at: ++at, id: `record-${at}`, ...fields });
  function node(fields) {
    const made = record({ parentId: tipId, ...fields });
    tipId = made.id;
    return made;
  }
  const blocks = (content) =>
    Array.isArray(content) ? content : [{ type: "text", text: content }];
  return {
    record,
    node,
    user: (content, fields = {}) => node({ kind: "user", content: blocks(content), ...fields }),
    reply: (content, fields = {}) => node({ kind: "reply", content: blocks(content), ...fields }),
    /** The next node follows the reply that this asks for. */
    run(runId, fields = {}) {
      const made = record({ kind: "run", runId, parentId: tipId, ...fields });
      tipId = runId;
      return made;
    },
  };
}

/** A real PNG, with this many bytes added. */
export function photo(padding = 0) {
  const png = readFileSync(join(import.meta.dirname, "../fixtures/files/photo.png"));
  const data = Buffer.concat([png, Buffer.alloc(padding)]).toString("base64");
  return { type: "image", source: { type: "base64", media_type: "image/png", data } };
}

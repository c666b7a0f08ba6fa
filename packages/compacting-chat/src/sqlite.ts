import { createDatabase } from "./database/database.ts";
import { sqliteDialect } from "./database/sqlite-dialect.ts";
import { ChatError } from "./protocol/errors.ts";
import type { ChatDatabase } from "./server/chats/store.ts";

export type { ChatDatabase };

/** Keeps chats in a SQLite file, which is made on first use. */
export function sqliteDatabase(path: string): ChatDatabase {
  if (typeof path !== "string" || path === "") {
    throw new ChatError("misconfigured", 'sqliteDatabase: pass a path, such as "chats.db".');
  }
  return createDatabase(sqliteDialect(path));
}

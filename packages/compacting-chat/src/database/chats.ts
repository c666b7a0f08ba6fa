import { type Expression, sql, type SqlBool } from "kysely";
import { fold } from "../conversation/search/fold.ts";
import { sumUsage } from "../protocol/usage.ts";
import {
  type ChatInfo,
  type ChatListPage,
  DEFAULT_LIST_LIMIT,
  searchWordsOf,
} from "../conversation/chat-list.ts";
import { NEW_RUN } from "../protocol/run.ts";
import { CALL_LIFETIME_MS, UNKNOWN_OUTCOME } from "../server/runs/run.ts";
import type { ChatAddress } from "./address.ts";
import { asColumnText } from "./statements.ts";
import type { ChatRow, Sql } from "./tables.ts";

export const KEEP_RUN_MS = CALL_LIFETIME_MS;
/** In one transaction, for which SQLite holds up all other requests. */
const CHATS_PER_DELETION = 50;

const EMPTY = {
  user_id: null,
  chat_id: null,
  title: null,
  search_title: null,
  created_at: 0,
  updated_at: 0,
  bytes: 0,
  usage: JSON.stringify(sumUsage([])),
};

/** Where a chat stands. One that was never written stands at the start. */
export type Head = Pick<ChatRow, "life" | "last_seq">;
export const FIRST_HEAD: Head = { life: 0, last_seq: 0 };

export async function headOf(db: Sql, chat: string): Promise<Head> {
  const query = db.selectFrom("compacting_chats").select(["life", "last_seq"]);
  return (await query.where("chat", "=", chat).executeTakeFirst()) ?? FIRST_HEAD;
}

/** The first step of each transaction that writes to a chat, so that writers take turns. */
export function lockChat(transaction: Sql, chat: string): Promise<ChatRow> {
  return transaction
    .insertInto("compacting_chats")
    .values({ chat, ...FIRST_HEAD, ...EMPTY })
    .onConflict((conflict) =>
      conflict.column("chat").doUpdateSet({ life: sql.ref("compacting_chats.life") }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function titleColumns(title: string): Pick<ChatRow, "title" | "search_title"> {
  return { title: asColumnText(title), search_title: asColumnText(fold(title)) };
}

export async function renameChat(db: Sql, { chat }: ChatAddress, title: string): Promise<void> {
  await db
    .updateTable("compacting_chats")
    .set(titleColumns(title))
    .where("chat", "=", chat)
    .where("user_id", "is not", null)
    .execute();
}

export async function deleteChats(db: Sql, chats: string[]): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // This locks each chat, as `lockChat` does.
    await transaction
      .insertInto("compacting_chats")
      .values(chats.map((chat) => ({ chat, ...FIRST_HEAD, ...EMPTY, life: FIRST_HEAD.life + 1 })))
      .onConflict((conflict) =>
        conflict.column("chat").doUpdateSet({ ...EMPTY, life: sql`compacting_chats.life + 1` }),
      )
      .execute();
    // The ids of tool calls stay for a day, or a late post of one would run it again.
    await transaction
      .updateTable("compacting_runs")
      .set({
        beat_at: null,
        expires_at: Date.now() + KEEP_RUN_MS,
        state: JSON.stringify({ ...NEW_RUN, final: UNKNOWN_OUTCOME }),
      })
      .where("chat", "in", chats)
      .where("kind", "=", "tool")
      .execute();
    await transaction
      .deleteFrom("compacting_runs")
      .where("chat", "in", chats)
      .where("kind", "!=", "tool")
      .execute();
    for (const table of ["patches", "calls", "records", "texts", "files"] as const) {
      await transaction.deleteFrom(`compacting_${table}`).where("chat", "in", chats).execute();
    }
  });
}

export async function deleteUser(db: Sql, userId: string): Promise<void> {
  const query = db.selectFrom("compacting_chats").select("chat").where("user_id", "=", userId);
  // Always in one order, so that two deletions of a user cannot deadlock.
  const chats = (await query.orderBy("chat").execute()).map(({ chat }) => chat);
  for (let start = 0; start < chats.length; start += CHATS_PER_DELETION) {
    await deleteChats(db, chats.slice(start, start + CHATS_PER_DELETION));
  }
}

export function listChats(
  db: Sql,
  userId: string,
  { limit = DEFAULT_LIST_LIMIT, after }: ChatListPage,
): Promise<ChatInfo[]> {
  const isOnPage = after
    ? sql<SqlBool>`(updated_at, chat_id) < (${after.updatedAt}, ${after.id})`
    : sql.lit(true);
  return chatsWhere(db, userId, isOnPage, limit);
}

export async function searchChats(db: Sql, userId: string, query: string): Promise<ChatInfo[]> {
  const words = searchWordsOf(asColumnText(query));
  if (words.length === 0) return [];
  const patterns = words.map((word) => `%${word.replace(/[!%_]/g, "!$&")}%`);
  const holdsAll = (column: string): Expression<unknown> =>
    sql.join(
      patterns.map((pattern) => sql`${sql.ref(column)} like ${pattern} escape '!'`),
      sql` and `,
    );
  // With `exists`, Postgres may search the texts of every user first.
  const matches = sql<SqlBool>`(${holdsAll("search_title")} or (
    select 1 from compacting_texts
    where compacting_texts.chat = compacting_chats.chat and ${holdsAll("text")} limit 1) is not null)`;
  return chatsWhere(db, userId, matches, DEFAULT_LIST_LIMIT);
}

function chatsWhere(
  db: Sql,
  userId: string,
  condition: Expression<SqlBool>,
  limit: number,
): Promise<ChatInfo[]> {
  return db
    .selectFrom("compacting_chats")
    .select(["chat_id as id", "title", "created_at as createdAt", "updated_at as updatedAt"])
    .where("user_id", "=", userId)
    .where("title", "is not", null)
    .where(condition)
    .orderBy("updated_at", "desc")
    .orderBy("chat_id", "desc")
    .limit(limit)
    .$castTo<ChatInfo>()
    .execute();
}

import { type RawBuilder, sql } from "kysely";
import { ChatError } from "../protocol/errors.ts";
import type { Sql } from "./tables.ts";

/** One list of statements for each version. A released list never changes. */
const MIGRATIONS: RawBuilder<unknown>[][] = [
  [
    sql`create table compacting_chats (
      chat text primary key, life integer not null, user_id text, chat_id text,
      title text, search_title text,
      created_at double precision not null, updated_at double precision not null,
      last_seq integer not null, bytes double precision not null, usage text not null)`,
    sql`create index compacting_chats_user on compacting_chats (user_id, updated_at, chat_id)`,

    sql`create table compacting_records (
      chat text not null, seq integer not null, id text not null, kind text not null,
      at double precision not null, parent_id text, target_id text, queued_id text,
      bytes integer not null, usage_before text not null, body text not null,
      primary key (chat, seq))`,
    // See `inChat`.
    sql`create unique index compacting_records_id on compacting_records ((chat || id))`,
    sql`create index compacting_records_kind on compacting_records ((chat || kind), at)`,
    sql`create index compacting_records_target on compacting_records ((chat || target_id))
      where target_id is not null`,
    sql`create index compacting_records_queued on compacting_records (chat, queued_id)
      where queued_id is not null`,

    sql`create table compacting_texts (
      chat text not null, seq integer not null, text text not null, primary key (chat, seq))`,

    sql`create table compacting_files (
      chat text not null, id text not null, media_type text not null, bytes integer not null,
      source text not null, primary key (chat, id))`,
    sql`create index compacting_files_id on compacting_files (id)`,

    sql`create table compacting_calls (
      chat text not null, id text not null, reply_id text not null, outcome text,
      primary key (chat, id))`,

    sql`create table compacting_runs (
      chat text not null, id text not null, kind text not null, request text,
      is_cancelled integer not null,
      beat_at double precision, expires_at double precision, state text,
      primary key (chat, id))`,
    sql`create index compacting_runs_active on compacting_runs (chat) where beat_at is not null`,
    sql`create index compacting_runs_expiry on compacting_runs (expires_at)`,

    sql`create table compacting_patches (
      chat text not null, run_id text not null, position integer not null, patch text not null,
      primary key (chat, run_id, position))`,

    sql`create table compacting_locks (
      chat text not null, name text not null, holder text not null,
      expires_at double precision not null, primary key (chat, name))`,
  ],
];

/** Makes other transactions that call it wait until this one has ended. */
export type MigrationLock = (transaction: Sql) => Promise<unknown>;

/**
 * Kysely's own migrator holds no lock on SQLite, and lists every table of the app first. A schema
 * that is up to date is only read, so the app's role needs no right to create tables then.
 */
export async function migrate(db: Sql, lock?: MigrationLock): Promise<void> {
  if ((await versionOf(db).catch(() => 0)) === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    await lock?.(transaction);
    await sql`create table if not exists compacting_schema (version integer not null)`.execute(
      transaction,
    );
    const version = await versionOf(transaction);
    if (version > MIGRATIONS.length) {
      throw new ChatError("misconfigured", "The database is from a newer compacting-chat.");
    }
    for (const statement of MIGRATIONS.slice(version).flat()) await statement.execute(transaction);
    await transaction.deleteFrom("compacting_schema").execute();
    await transaction
      .insertInto("compacting_schema")
      .values({ version: MIGRATIONS.length })
      .execute();
  });
}

async function versionOf(db: Sql): Promise<number> {
  const row = await db.selectFrom("compacting_schema").select("version").executeTakeFirst();
  return row?.version ?? 0;
}

import { type Expression, sql, type SqlBool } from "kysely";
import { type ChatRecord, isNode } from "../conversation/records.ts";
import { byteLength } from "../conversation/size.ts";
import { sumUsage } from "../protocol/usage.ts";
import type { Usage } from "../protocol/wire.ts";
import { isMessageRecord, searchTextOf, titleOf } from "../conversation/chat-list.ts";
import { titleColumns } from "./chats.ts";
import { asColumnText, inBatches } from "./statements.ts";
import type { ChatRow, RecordRow, Sql } from "./tables.ts";

export function parseBodies(rows: { body: string }[]): ChatRecord[] {
  return rows.map(({ body }) => JSON.parse(body) as ChatRecord);
}

/**
 * Finds a chat's records by an index on `chat || column`. Postgres takes a chat that is newer than
 * its statistics to have one record, so with `chat = ...` it may read the whole chat for each lookup.
 */
export function inChat(
  chat: string,
  column: "id" | "kind" | "target_id",
  values: readonly string[],
): Expression<SqlBool> {
  const keys = values.map((value) => chat + value);
  return sql`compacting_records.chat || ${sql.ref(column)} in (${sql.join(keys)})`;
}

export async function recordsById(db: Sql, chat: string, ids: string[]): Promise<ChatRecord[]> {
  const rows = await inBatches(ids, (batch) =>
    db
      .selectFrom("compacting_records")
      .select("body")
      .where(inChat(chat, "id", batch)),
  );
  return parseBodies(rows);
}

export async function storedIds(db: Sql, chat: string, ids: string[]): Promise<Set<string>> {
  const rows = await inBatches(ids, (batch) =>
    db
      .selectFrom("compacting_records")
      .select("id")
      .where(inChat(chat, "id", batch)),
  );
  return new Set(rows.map(({ id }) => id));
}

/** The first record with an id stays, so a repeated write changes nothing. */
export async function onlyNew(db: Sql, chat: string, records: ChatRecord[]): Promise<ChatRecord[]> {
  const ids = records.map(({ id }) => id);
  const seen = await storedIds(db, chat, ids);
  return records.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/**
 * A branch is read by the rule that a parent is older than its child. A page cannot always keep to
 * it: another device may have stored a later copy of the parent, such as a message from the queue.
 */
export async function afterParents(
  db: Sql,
  chat: string,
  records: ChatRecord[],
): Promise<ChatRecord[]> {
  const parentIds = records.flatMap((record) => parentIdOf(record) ?? []);
  const stored = await inBatches(parentIds.map(asColumnText), (batch) =>
    db
      .selectFrom("compacting_records")
      .select(["id", "at"])
      .where(inChat(chat, "id", batch)),
  );
  const times = new Map(stored.map(({ id, at }) => [id, at]));
  return records.map((record) => {
    const parentAt = times.get(parentIdOf(record) ?? "") ?? -Infinity;
    if (record.at > parentAt) return record;
    const at = Math.floor(parentAt) + 1;
    times.set(record.id, at);
    return { ...record, at };
  });
}

/** A run counts, since its reply takes its time. */
function parentIdOf(record: ChatRecord): string | undefined {
  return isNode(record) || record.kind === "run" ? record.parentId : undefined;
}

/**
 * Adds new records to a chat that the transaction has locked, and stores `row` as the chat's row,
 * brought up to date. Resolves to the chat's size in bytes.
 */
export async function addToChat(db: Sql, row: ChatRow, records: ChatRecord[]): Promise<number> {
  const { chat } = row;
  let usage = JSON.parse(row.usage) as Usage;
  const rows = records.map((record, index) => {
    const position = { chat, seq: row.last_seq + index + 1, usage_before: JSON.stringify(usage) };
    const billed = record.kind === "reply" || record.kind === "billed" ? record.usage : undefined;
    if (billed) usage = sumUsage([usage, billed]);
    return { ...position, ...columnsOf(record) };
  });
  const texts = records.flatMap((record, index) => {
    const text = isMessageRecord(record) ? asColumnText(searchTextOf(record)) : "";
    return text === "" ? [] : [{ chat, seq: rows[index]!.seq, text }];
  });
  await inBatches(rows, (batch) => db.insertInto("compacting_records").values(batch));
  await inBatches(texts, (batch) => db.insertInto("compacting_texts").values(batch));
  if (records.some(({ kind }) => ["queued", "unqueued", "user"].includes(kind))) {
    await closeQueued(db, chat);
  }

  const now = Date.now();
  const question = records.find((record) => record.kind === "user");
  const bytes = rows.reduce((sum, each) => sum + each.bytes, row.bytes);
  await db
    .updateTable("compacting_chats")
    .set({
      ...(row.title === null && question && titleColumns(titleOf(question.content))),
      user_id: row.user_id,
      chat_id: row.chat_id,
      created_at: row.created_at || now,
      updated_at: records.some(isMessageRecord) ? now : row.updated_at || now,
      last_seq: row.last_seq + rows.length,
      usage: JSON.stringify(usage),
      bytes,
    })
    .where("chat", "=", chat)
    .execute();
  return bytes;
}

/** The ids that a record's row is found by. */
export function idsOf(
  record: ChatRecord,
): Pick<RecordRow, "id" | "parent_id" | "target_id" | "queued_id"> {
  return {
    id: record.id,
    parent_id: (isNode(record) ? record.parentId : undefined) ?? null,
    target_id: targetOf(record) ?? null,
    queued_id: record.kind === "queued" ? record.messageId : null,
  };
}

function columnsOf(record: ChatRecord): Omit<RecordRow, "chat" | "seq" | "usage_before"> {
  const body = JSON.stringify(record);
  return { ...idsOf(record), kind: record.kind, at: record.at, body, bytes: byteLength(body) };
}

function targetOf(record: ChatRecord): string | undefined {
  if (record.kind === "run") return record.runId;
  if (record.kind === "compacting") return record.run?.id;
  return record.kind === "result" ? record.callId : undefined;
}

async function closeQueued(db: Sql, chat: string): Promise<void> {
  const isClosed = sql<SqlBool>`exists (
    select 1 from compacting_records as other where other.chat || other.id in (
      ${chat} || compacting_records.queued_id,
      ${chat} || 'unqueued:' || compacting_records.queued_id))`;
  await db
    .updateTable("compacting_records")
    .set({ queued_id: null })
    .where("chat", "=", chat)
    .where("queued_id", "is not", null)
    .where(isClosed)
    .execute();
}

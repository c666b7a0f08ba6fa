import type { SelectQueryBuilder } from "kysely";
import { parseCursor, toCursor } from "../protocol/cursor.ts";
import type { StoredPage } from "../protocol/stored-chat.ts";
import type { Usage } from "../protocol/wire.ts";
import type { Head } from "./chats.ts";
import { parseBodies } from "./records.ts";
import type { Sql, Tables } from "./tables.ts";

interface Limit {
  records: number;
  bytes: number;
}

const NEWEST = { records: 400, bytes: 128 * 1024 };
const OLDER = { records: 1000, bytes: 256 * 1024 };
const LATER = { records: 5000, bytes: 2 * 1024 * 1024 };

/** Reads no record past `head`, so the page and its cursor agree whatever is written meanwhile. */
export async function readPage(
  db: Sql,
  chat: string,
  head: Head,
  { after, before }: { after?: string; before?: string },
): Promise<StoredPage> {
  const cursor = after ?? before;
  if (cursor === undefined) return newestPage(db, chat, head);
  const { life, seq } = parseCursor(cursor);
  if (life !== head.life) return { ...(await newestPage(db, chat, head)), wasDeleted: true };
  return after === undefined
    ? pageUpTo(db, chat, { life, last_seq: seq - 1 }, OLDER)
    : pageAfter(db, chat, head, seq);
}

async function newestPage(db: Sql, chat: string, head: Head): Promise<StoredPage> {
  const page = await pageUpTo(db, chat, head, NEWEST);
  if (!page.older) return page;
  const queued = await db
    .selectFrom("compacting_records")
    .select(["seq", "body"])
    .where("chat", "=", chat)
    .where("queued_id", "is not", null)
    .execute();
  const start = parseCursor(page.older.cursor).seq;
  const earlier = queued.filter(({ seq }) => seq < start).sort((a, b) => a.seq - b.seq);
  return { ...page, records: [...parseBodies(earlier), ...page.records] };
}

async function pageUpTo(db: Sql, chat: string, head: Head, limit: Limit): Promise<StoredPage> {
  const { life, last_seq: last } = head;
  const cursor = toCursor({ life, seq: Math.max(0, last) });
  // One more than a page, which tells whether there are older ones.
  const sizes = await between(db, chat, last - limit.records, last)
    .select(["seq", "bytes", "usage_before"])
    .orderBy("seq", "desc")
    .execute();
  const count = countThatFits(sizes, limit);
  const first = sizes[count - 1];
  if (!first) return { records: [], cursor };
  const older = {
    cursor: toCursor({ life, seq: first.seq }),
    usage: JSON.parse(first.usage_before) as Usage,
  };
  const records = await recordsBetween(db, chat, first.seq, last);
  return count < sizes.length ? { records, cursor, older } : { records, cursor };
}

async function pageAfter(db: Sql, chat: string, head: Head, after: number): Promise<StoredPage> {
  const { life, last_seq: last } = head;
  if (after >= last) return { records: [], cursor: toCursor({ life, seq: after }) };
  const sizes = await between(db, chat, after + 1, Math.min(last, after + LATER.records))
    .select(["seq", "bytes"])
    .orderBy("seq")
    .execute();
  const seq = sizes[countThatFits(sizes, LATER) - 1]?.seq ?? last;
  const records = await recordsBetween(db, chat, after + 1, seq);
  return { records, cursor: toCursor({ life, seq }), ...(seq < last && { hasMore: true }) };
}

/** One record always fits, however large. */
function countThatFits(sizes: { bytes: number }[], limit: Limit): number {
  let room = limit.bytes;
  const over = sizes.findIndex(({ bytes }, index) => (room -= bytes) < 0 && index > 0);
  return Math.min(over < 0 ? sizes.length : over, limit.records);
}

async function recordsBetween(
  db: Sql,
  chat: string,
  first: number,
  last: number,
): Promise<unknown[]> {
  return parseBodies(await between(db, chat, first, last).select("body").orderBy("seq").execute());
}

/** Positions have no gaps. With a limit in place of a range, Postgres may sort the whole chat. */
function between(
  db: Sql,
  chat: string,
  first: number,
  last: number,
): SelectQueryBuilder<Tables, "compacting_records", object> {
  return db
    .selectFrom("compacting_records")
    .where("chat", "=", chat)
    .where("seq", ">=", first)
    .where("seq", "<=", last);
}

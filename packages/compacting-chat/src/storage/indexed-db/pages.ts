import { parseCursor, toCursor } from "../../protocol/cursor.ts";
import type { RecordPage } from "../types.ts";
import {
  type Head,
  headOf,
  parseJson,
  type Row,
  type StoredKey,
  type Transaction,
} from "./schema.ts";

/** A turn is three records or more. */
const PAGE_RECORDS = 750;
/** In characters of JSON. A page ends with the record that passes it. */
const PAGE_SIZE = 8 * 1024 * 1024;

/** A cursor past the end is from before the browser's data was cleared. */
export function isStale(cursor: string, head: Head): boolean {
  const { life, seq } = parseCursor(cursor);
  return life !== head.life || seq > head.lastSeq;
}

export async function readPage(
  transaction: Transaction,
  key: StoredKey,
  { after, before }: { after?: string; before?: string },
): Promise<RecordPage> {
  const head = await headOf(transaction, key);
  const cursor = after ?? before;
  if (cursor === undefined) return newestPage(transaction, key, head);
  if (isStale(cursor, head)) {
    return { ...(await newestPage(transaction, key, head)), wasDeleted: true };
  }
  const { seq } = parseCursor(cursor);
  if (after === undefined) return pageBefore(transaction, key, head, seq);
  return { records: await recordsAfter(transaction, key, seq), cursor: endOf(head) };
}

export async function recordsAfter(
  transaction: Transaction,
  key: StoredKey,
  seq: number,
): Promise<unknown[]> {
  const range = IDBKeyRange.bound([...key, seq], [...key, Infinity], true);
  return (await transaction.objectStore("records").getAll(range)).map(recordOf);
}

async function newestPage(
  transaction: Transaction,
  key: StoredKey,
  head: Head,
): Promise<RecordPage> {
  const page = await pageBefore(transaction, key, head, Infinity);
  const start = page.older ? parseCursor(page.older.cursor).seq : 0;
  const queued = await Promise.all(
    head.queued
      .filter(({ seq }) => seq < start)
      .map(({ seq }) => transaction.objectStore("records").get([...key, seq])),
  );
  return { ...page, records: [...queued.map(recordOf), ...page.records] };
}

async function pageBefore(
  transaction: Transaction,
  key: StoredKey,
  head: Head,
  before: number,
): Promise<RecordPage> {
  const range = IDBKeyRange.bound(key, [...key, before], false, true);
  const rows: Row[] = [];
  let [count, size, seq] = [0, 0, before];
  let next = await transaction.objectStore("records").openCursor(range, "prev");
  while (next && count < PAGE_RECORDS && size < PAGE_SIZE) {
    rows.push(next.value);
    seq = next.key[2];
    // A draft builds on the one before it, so drafts must not fill a page.
    if (!next.value.draftOf) {
      count += 1;
      size += next.value.json.length;
    }
    next = await next.continue();
  }
  const page = { records: rows.toReversed().map(recordOf), cursor: endOf(head) };
  if (!next) return page;
  const cursor = toCursor({ life: head.life, seq });
  return { ...page, older: { cursor, usage: rows.at(-1)!.usageBefore } };
}

function endOf({ life, lastSeq }: Head): string {
  return toCursor({ life, seq: lastSeq });
}

function recordOf(row: Row | undefined): unknown {
  return parseJson(row?.json ?? "");
}

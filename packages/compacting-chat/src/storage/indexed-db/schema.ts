import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import type { ChatInfo } from "../../conversation/chat-list.ts";
import { sumUsage } from "../../protocol/usage.ts";
import type { Usage } from "../../protocol/wire.ts";
import type { ChatKey } from "../types.ts";

export const VERSION = 2;

export type StoredKey = [scope: string, chatId: string];

/** Where a chat stands. A deleted chat keeps an empty head, so that a late write can be told. */
export interface Head {
  scope: string;
  /** How many times the chat was deleted. */
  life: number;
  /** The position of the newest record. The first is at 1. */
  lastSeq: number;
  usage: Usage;
  /** The queued messages that are neither asked nor cancelled. */
  queued: { messageId: string; seq: number }[];
  /** Set once the chat has a question. */
  item?: ChatInfo;
}

export interface Row {
  /** JSON text is read faster than cloned objects are. */
  json: string;
  /** The usage of all the records before this one. */
  usageBefore: Usage;
  /** The record's id. A damaged one has none. */
  id?: [...StoredKey, string];
  /** On a draft, its run. */
  draftOf?: [...StoredKey, string];
}

export interface Schema extends DBSchema {
  heads: { key: StoredKey; value: Head; indexes: { updated: [string, number, string] } };
  records: {
    key: [...StoredKey, seq: number];
    value: Row;
    indexes: { id: [...StoredKey, string]; draftOf: [...StoredKey, string] };
  };
  /** What a search looks through: the words of each message of one write. */
  texts: { key: [...StoredKey, seq: number]; value: string[] };
}

export const STORES = ["heads", "records", "texts"] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Schema,
  ArrayLike<(typeof STORES)[number]>,
  Mode
>;
export type Writing = Transaction<"readwrite" | "versionchange">;

export function createStores(database: Database): void {
  const heads = database.createObjectStore("heads");
  heads.createIndex("updated", ["scope", "item.updatedAt", "item.id"]);
  const records = database.createObjectStore("records");
  records.createIndex("id", "id");
  records.createIndex("draftOf", "draftOf");
  database.createObjectStore("texts");
}

export function scopeKey(scope: string | undefined): string {
  return JSON.stringify(scope ?? null);
}

export function keyOf({ id, scope }: ChatKey): StoredKey {
  return [scopeKey(scope), id];
}

/** An array sorts after every number and string, so this spans all keys with the prefix. */
export function under(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export function emptyHead([scope]: StoredKey, life = 0): Head {
  return { scope, life, lastSeq: 0, usage: sumUsage([]), queued: [] };
}

export async function headOf(transaction: Transaction, key: StoredKey): Promise<Head> {
  return (await transaction.objectStore("heads").get(key)) ?? emptyHead(key);
}

/** Damaged JSON comes back as one damaged record, and the rest of the chat still opens. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

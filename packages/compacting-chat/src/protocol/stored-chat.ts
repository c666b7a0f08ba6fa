import type { Usage } from "./wire.ts";

/** How long a lock is held unless it is renewed. */
export const LEASE_MS = 10_000;
export const MAX_BATCH_RECORDS = 1000;
export const MAX_LIST_LIMIT = 200;
export const MAX_WATCHED_CHATS = 200;

/** A `RecordPage` as the route sends it. */
export interface StoredPage {
  records: unknown[];
  cursor: string;
  older?: { cursor: string; usage: Usage };
  wasDeleted?: boolean;
  /** More was stored since `after` than a page holds. Ask again from `cursor`. */
  hasMore?: boolean;
}

export interface WatchEvent {
  /** The position of the chat in the request's `chats`. */
  index: number;
  page: StoredPage;
}

/** Ids of things that the route may have already, so that the browser need not upload them. */
export interface Inventory {
  /** Records that a run may have made. */
  records: string[];
  /** Tool calls that may be the route's own. */
  calls: string[];
  files: string[];
}

/** What `serverStorage` asks of a route with a database. */
export type StorageRequest<Record = unknown> =
  | { kind: "read"; after?: string; before?: string }
  | ({ kind: "missing" } & Inventory)
  | { kind: "append"; records: Record[]; cursor?: string }
  | { kind: "file"; fileId: string }
  | { kind: "lock" | "unlock"; name: string; holder: string }
  | { kind: "watch"; chats: { id: string; cursor: string }[] }
  | { kind: "list"; limit?: number; after?: { id: string; updatedAt: number } }
  | { kind: "search"; query: string }
  | { kind: "rename"; title: string }
  | { kind: "delete" };

/** The kinds of record that a model call makes. */
export function mayBeOfRun({ kind }: { kind: string }): boolean {
  return ["reply", "operator", "retrieved", "summary", "billed"].includes(kind);
}

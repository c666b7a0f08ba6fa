import { parseRecords } from "../conversation/parse-records.ts";
import type { ChatRecord } from "../conversation/records.ts";
import type { Usage } from "../protocol/wire.ts";
import { hasCode, TIMEOUT_MS, withTimeout } from "./timeout.ts";
import type { ChatKey, ChatStorage, RecordPage } from "./types.ts";

/** Records that this page may not have yet. */
export interface StoredUpdate {
  records: ChatRecord[];
  /** The usage of the older records that are still unread. Undefined if there are none. */
  olderUsage: Usage | undefined;
}

export interface Reading extends StoredUpdate {
  /** How many records were skipped. */
  damaged: number;
}

/** Remembers how far a stored chat has been read, in both directions. */
export interface Reader {
  /** What was stored since the last read. After `"deleted"`, it starts over. */
  readNew: () => Promise<Reading | "deleted">;
  readOlder: (pages: number) => Promise<Reading | "deleted">;
  /** As `readNew`, for a page that storage sent unasked. */
  accept: (page: RecordPage) => Reading | "deleted";
  /** Checks records that came by another way, and moves no cursor. */
  check: (values: unknown[]) => Reading;
  getCursor: () => string | undefined;
  getOlderUsage: () => Usage | undefined;
  /** Whether a deletion would show. That of a chat which was never seen in storage does not. */
  canSeeDeletion: () => boolean;
  reset: () => void;
}

export function createReader(getStorage: () => ChatStorage, key: ChatKey): Reader {
  let cursor: string | undefined;
  let older: RecordPage["older"];
  /** For a storage with no cursor: the ids that its last `load` gave. */
  let loadedIds = new Set<unknown>();
  /** Those of its messages. Other records prove nothing, since two pages may write the same one. */
  let messageIds: unknown[] = [];
  let timeoutMs = TIMEOUT_MS;

  /** A large chat on a slow link may need longer, so each timeout doubles the next. */
  async function patiently<T>(call: Promise<T>): Promise<T> {
    return withTimeout(call, timeoutMs).catch((error: unknown) => {
      if (hasCode(error, "timeout")) timeoutMs *= 2;
      throw error;
    });
  }

  function readingOf(values: unknown): Reading {
    return { ...parseRecords(values), olderUsage: older?.usage };
  }

  function accept(page: RecordPage): Reading | "deleted" {
    if (page.wasDeleted) return deleted();
    const parsed = parseRecords(page.records);
    if (cursor === undefined) older = page.older;
    cursor = page.cursor;
    return { ...parsed, olderUsage: older?.usage };
  }

  function compare(values: unknown[]): Reading | "deleted" {
    if (!Array.isArray(values)) return readingOf(values);
    const ids = new Set(values.map(idOf));
    // Records are never removed one by one, so if all its messages are gone, the chat is.
    if (messageIds.length > 0 && !messageIds.some((id) => ids.has(id))) return deleted();
    const reading = readingOf(values.filter((value) => !loadedIds.has(idOf(value))));
    loadedIds = ids;
    messageIds = messageIds.concat(reading.records.filter(isMessage).map(idOf));
    return reading;
  }

  function reset(): void {
    cursor = older = undefined;
    loadedIds = new Set();
    messageIds = [];
  }

  function deleted(): "deleted" {
    reset();
    return "deleted";
  }

  return {
    async readNew() {
      const storage = getStorage();
      if (!storage.read) return compare(await patiently(storage.load(key)));
      return accept(await patiently(storage.read(key, { after: cursor })));
    },
    async readOlder(pages) {
      const values: unknown[][] = [];
      let next = older;
      while (next && values.length < pages) {
        const page = await patiently(getStorage().read!(key, { before: next.cursor }));
        if (page.wasDeleted) return deleted();
        values.push(page.records);
        next = page.older;
      }
      const parsed = parseRecords(values.flat());
      older = next;
      return { ...parsed, olderUsage: older?.usage };
    },
    accept,
    check: readingOf,
    getCursor: () => cursor,
    getOlderUsage: () => older?.usage,
    canSeeDeletion: () => cursor !== undefined || messageIds.length > 0,
    reset,
  };
}

function idOf(value: unknown): unknown {
  return (value as { id?: unknown } | null)?.id;
}

function isMessage({ kind }: ChatRecord): boolean {
  return kind === "user" || kind === "reply" || kind === "queued";
}

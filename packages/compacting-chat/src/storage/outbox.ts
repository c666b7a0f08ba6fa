import type { ChatRecord } from "../conversation/records.ts";
import { ChatError, messageOf } from "../protocol/errors.ts";
import { hasCode, TIMEOUT_MS, withTimeout } from "./timeout.ts";

/** In characters of JSON. A larger record goes alone, and a refused batch is split. */
const MAX_BATCH_SIZE = 256 * 1024;
const MAX_BATCH_RECORDS = 500;
/** A large batch gets more time, enough for a link that carries 20 KB a second. */
const CHARACTERS_PER_MS = 20;

/** The records that storage does not have yet. */
export interface Outbox {
  add: (records: ChatRecord[]) => void;
  /** Whether this record, or with no id any record, is unsaved. */
  has: (id?: string) => boolean;
  getAll: () => ChatRecord[];
  /** Those that the next `write` will try. */
  getDue: () => ChatRecord[];
  /** Saves all that storage will take, in order. Throws if it takes nothing. */
  write: () => Promise<void>;
  /** Names the records that storage refused while it took others. */
  getRefusal: () => ChatError | undefined;
  /** Makes those due again that have waited long enough: twice as long after each refusal. */
  retryRefused: () => void;
  clear: () => void;
}

interface Entry {
  record: ChatRecord;
  size: number;
  refusal?: { cause: unknown; isDue: boolean; waitMs: number; retryAt: number };
}

export function createOutbox(append: (records: ChatRecord[]) => Promise<void>): Outbox {
  const entries = new Map<string, Entry>();
  const getDue = (): Entry[] => [...entries.values()].filter((each) => each.refusal?.isDue ?? true);

  async function save(batch: Entry[]): Promise<void> {
    // The chat may have been emptied since the batch was made.
    const live = batch.filter((entry) => entries.get(entry.record.id) === entry);
    if (live.length === 0) return;
    const ms = TIMEOUT_MS + sizeOf(live) / CHARACTERS_PER_MS;
    await withTimeout(append(live.map(({ record }) => record)), ms);
    for (const entry of live) {
      if (entries.get(entry.record.id) === entry) entries.delete(entry.record.id);
    }
  }

  async function write(): Promise<void> {
    for (const batch of batchesOf(getDue())) {
      try {
        await save(batch);
      } catch (error) {
        if (isOutage(error)) throw error;
        // A failure does not say whether storage is down or dislikes a record. A small one tells.
        const probe = smallest(getDue().filter(({ refusal }) => !refusal));
        const isAlone = batch.length === 1 && batch[0] === probe;
        if (isAlone) throw error;
        if (probe) await save([probe]);
        await saveAround(batch, error);
      }
    }
  }

  /** Halves a batch that failed, until what is left is the records that storage refuses. */
  async function saveAround(batch: Entry[], cause: unknown): Promise<void> {
    if (batch.length === 1) return refuse(batch[0]!, cause);
    const middle = Math.ceil(batch.length / 2);
    for (const half of [batch.slice(0, middle), batch.slice(middle)]) {
      await save(half).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        return saveAround(half, error);
      });
    }
  }

  return {
    add(records) {
      for (const record of records) {
        entries.set(record.id, { record, size: JSON.stringify(record).length });
      }
    },
    has: (id) => (id === undefined ? entries.size > 0 : entries.has(id)),
    getAll: () => [...entries.values()].map(({ record }) => record),
    getDue: () => getDue().map(({ record }) => record),
    write,
    getRefusal: () => refusalOf([...entries.values()].filter(({ refusal }) => refusal)),
    retryRefused() {
      for (const { refusal } of entries.values()) {
        if (refusal) refusal.isDue ||= Date.now() >= refusal.retryAt;
      }
    },
    clear: () => entries.clear(),
  };
}

/** A refused record is often a large file, which must not be uploaded every few seconds. */
function refuse(entry: Entry, cause: unknown): void {
  const waitMs = entry.refusal ? Math.max(2 * entry.refusal.waitMs, TIMEOUT_MS) : 0;
  entry.refusal = { cause, isDue: false, waitMs, retryAt: Date.now() + waitMs };
}

/** Failures that say nothing about the records. */
function isOutage(error: unknown): boolean {
  return (
    hasCode(error, "chat-deleted", "unauthorized", "refused") ||
    (error as ChatError)?.retryable === true
  );
}

function batchesOf(entries: Entry[]): Entry[][] {
  const batches: Entry[][] = [];
  let size = Infinity;
  for (const entry of entries) {
    size += entry.size;
    if (size > MAX_BATCH_SIZE || batches.at(-1)!.length === MAX_BATCH_RECORDS) {
      batches.push([]);
      size = entry.size;
    }
    batches.at(-1)!.push(entry);
  }
  return batches;
}

function sizeOf(entries: Entry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}

function smallest(entries: Entry[]): Entry | undefined {
  return entries.toSorted((a, b) => a.size - b.size)[0];
}

function refusalOf([first, ...others]: Entry[]): ChatError | undefined {
  if (!first) return undefined;
  const { record, size, refusal } = first;
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  const what = `${describe(record)} (${Math.ceil(size / 1024).toLocaleString("en")} KB)${more}`;
  const message = `${what} could not be saved, though the rest of the chat was: ${messageOf(refusal!.cause)}`;
  const messageId = record.kind === "queued" ? record.messageId : record.id;
  return new ChatError("storage-failed", message, { messageId }, refusal!.cause);
}

function describe(record: ChatRecord): string {
  if (record.kind === "reply" || record.kind === "draft") return "A reply";
  if (record.kind === "result") return "A tool's result";
  if (record.kind === "summary") return "A summary";
  if (record.kind !== "user" && record.kind !== "queued") return "A record";
  const titles = record.content.flatMap((block) => ("title" in block && block.title) || []);
  return titles.length > 0 ? `The message with "${titles.join('", "')}"` : "A message";
}

import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { LRUCache } from "lru-cache";
import { addRecords, createLog, type Log } from "../conversation/log.ts";
import { answerRecall } from "../conversation/recall/recall.ts";
import { type ChatRecord, NODE_KINDS } from "../conversation/records.ts";
import { nextTask, runInSlices, type Steps } from "../conversation/search/slices.ts";
import { failure, type Outcome } from "../conversation/tool-results.ts";
import { blocksOf, storedSourceOf } from "../protocol/stored-file.ts";
import type { Block } from "../protocol/wire.ts";
import { type Head, headOf } from "./chats.ts";
import { attachFiles } from "./files.ts";
import { parseBodies } from "./records.ts";
import type { Sql } from "./tables.ts";

const KINDS = [...NODE_KINDS, "summary", "left-out"];
/** Few enough that reading them keeps no other request waiting. */
const RECORDS_PER_STEP = 1000;
/** Of stored records and text files. With its index, a chat takes several times that in memory. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;
const KEEP_MS = 10 * 60_000;

/** A chat as far as `last_seq`. Its search index lives for as long as its records do. */
interface LoadedChat extends Head {
  log: Log;
  bytes: number;
}

export type Recall = (
  db: Sql,
  chat: string,
  use: BetaToolUseBlock,
  signal: AbortSignal,
) => Promise<Outcome>;

/** Keeps the chats that were searched last, so that the next search reads only what is new. */
export function createRecall(): Recall {
  const kept = new LRUCache<string, LoadedChat>({
    maxSize: MAX_KEPT_BYTES,
    // A chat above the limit is kept too, alone.
    sizeCalculation: ({ bytes }) => Math.min(bytes + 1, MAX_KEPT_BYTES),
    ttl: KEEP_MS,
    ttlAutopurge: true,
  });
  /** Calls of one reply run side by side, and must not each load the chat. */
  const loading = new Map<string, Promise<LoadedChat>>();

  async function load(db: Sql, chat: string): Promise<Log> {
    while (loading.has(chat)) await loading.get(chat)!.catch(() => {});
    const update = catchUp(db, chat, kept.get(chat));
    loading.set(chat, update);
    try {
      const loaded = await update;
      kept.set(chat, loaded);
      return loaded.log;
    } finally {
      loading.delete(chat);
    }
  }

  return async (db, chat, use, signal) => {
    const call = await db
      .selectFrom("compacting_calls")
      .select("reply_id")
      .where("chat", "=", chat)
      .where("id", "=", use.id)
      .executeTakeFirst();
    if (!call) return failure("The earlier messages are not available.");
    const loadFile = async (block: Block): Promise<Block> => {
      const [holder] = await attachFiles(db, chat, [{ content: [block] }]);
      return holder!.content[0]!;
    };
    const source = { log: await load(db, chat), loadFile };
    return answerRecall(source, { messageId: call.reply_id, use }, signal);
  };
}

async function catchUp(db: Sql, chat: string, known: LoadedChat | undefined): Promise<LoadedChat> {
  const head = await headOf(db, chat);
  const start = known?.life === head.life ? known : undefined;
  const { records, bytes } = await readAfter(db, chat, start?.last_seq ?? 0, head.last_seq);
  // A result that was stored before its reply may have been corrected since it was read.
  if (records.some(({ id }) => start?.log.missingParents.has(id))) {
    return catchUp(db, chat, undefined);
  }
  const log = await runInSlices(withRecords(start?.log ?? createLog(), records));
  return { ...head, log, bytes: (start?.bytes ?? 0) + bytes };
}

async function readAfter(
  db: Sql,
  chat: string,
  after: number,
  last: number,
): Promise<{ records: ChatRecord[]; bytes: number }> {
  const records: ChatRecord[] = [];
  let bytes = 0;
  const { first } = await db
    .selectFrom("compacting_records")
    .select(({ fn }) => fn.min("seq").as("first"))
    .where("chat", "=", chat)
    .where("seq", ">", after)
    .executeTakeFirstOrThrow();
  for (let seq = first ?? Infinity; seq <= last; seq += RECORDS_PER_STEP) {
    const rows = await db
      .selectFrom("compacting_records")
      .select(["body", "bytes"])
      .where("chat", "=", chat)
      .where("seq", ">=", seq)
      .where("seq", "<=", Math.min(last, seq + RECORDS_PER_STEP - 1))
      .where("kind", "in", KINDS)
      .execute();
    const read = parseBodies(rows);
    records.push(...read);
    bytes += rows.reduce((sum, row) => sum + row.bytes, textFileBytes(read));
    // SQLite answers without a pause, in which other requests could be served.
    await nextTask();
  }
  return { records, bytes };
}

function textFileBytes(records: ChatRecord[]): number {
  const sources = records.flatMap(blocksOf).map(storedSourceOf);
  return sources.reduce(
    (sum, file) => sum + (file?.media_type === "text/plain" ? file.bytes : 0),
    0,
  );
}

function* withRecords(before: Log, records: ChatRecord[]): Steps<Log> {
  // Oldest first, so that no step brings the parent of a node that an earlier step has linked.
  records.sort((a, b) => a.at - b.at);
  let log = before;
  for (let start = 0; start < records.length; start += RECORDS_PER_STEP) {
    log = addRecords(log, records.slice(start, start + RECORDS_PER_STEP));
    yield;
  }
  return log;
}

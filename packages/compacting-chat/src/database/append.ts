import {
  type ChatRecord,
  factId,
  type RecordOf,
  type ResultNode,
} from "../conversation/records.ts";
import { leftOutResult } from "../conversation/tool-results.ts";
import { parseCursor } from "../protocol/cursor.ts";
import { ChatError } from "../protocol/errors.ts";
import { type Inventory, mayBeOfRun } from "../protocol/stored-chat.ts";
import type { StoredSource } from "../protocol/stored-file.ts";
import type { Runs } from "../server/runs/run.ts";
import { serverCalls, trustedResult } from "./calls.ts";
import { lockChat } from "./chats.ts";
import { adoptFiles, detachFiles, missingFiles, saveFiles } from "./files.ts";
import { addToChat, afterParents, idsOf, onlyNew, recordsById, storedIds } from "./records.ts";
import { stopRun } from "./stop-run.ts";
import { type ChatAddress, inBatches, type RunRow, type Sql } from "./tables.ts";

const MAX_CHAT_BYTES = 2 ** 30;
/** An id of 512 characters, and room for what a derived id puts before it. */
const MAX_ID_LENGTH = 600;
/** A live instance ends a stopped run in a fraction of this. */
const STOP_PATIENCE_MS = 3000;
/** A run's records have its id, bare or after one of these. */
const RUN_RECORD_PREFIX = /^(operator|retrieved|billed):/;

/** Stores what a browser sent, all of it or none. Resolves to the files that it held. */
export async function appendRecords(
  db: Sql,
  address: ChatAddress,
  sent: ChatRecord[],
  cursor: string | undefined,
): Promise<StoredSource[]> {
  const { chat, userId, chatId } = address;
  for (const record of sent) checkIds(record);
  const { holders, files } = await detachFiles(sent);
  await db.transaction().execute(async (transaction) => {
    const row = await lockChat(transaction, chat);
    if (cursor !== undefined && parseCursor(cursor).life !== row.life) {
      throw new ChatError("chat-deleted", "The chat was deleted.");
    }
    const fresh = await onlyNew(transaction, chat, holders);
    const records = await asTrusted(
      transaction,
      chat,
      await afterParents(transaction, chat, fresh),
    );
    const uploaded = await saveFiles(transaction, chat, files);
    const copied = await adoptFiles(transaction, address, records);
    const bytes = row.bytes + uploaded + copied;
    const owned = { ...row, user_id: userId, chat_id: chatId, bytes };
    if ((await addToChat(transaction, owned, records)) > MAX_CHAT_BYTES) {
      throw new ChatError("chat-full", "The chat has reached 1 GiB. Start a new one.");
    }
  });
  return files.map(({ stored }) => stored);
}

/**
 * Of these, what the route does not have. A page offers the records of a run that it has stopped
 * before the route has saved any, and only the end of the run tells whether it will.
 */
export async function missingOf(
  db: Sql,
  runs: Runs,
  address: ChatAddress,
  offer: Inventory,
): Promise<Inventory> {
  const { chat } = address;
  let records = await missingIds(db, chat, offer.records);
  let patience: AbortSignal | undefined;
  for (const { id } of await runsUnderWay(db, chat, records)) {
    await stopRun(runs, address, id, (patience ??= AbortSignal.timeout(STOP_PATIENCE_MS)));
  }
  records = await missingIds(db, chat, records);
  const calls = await serverCalls(db, chat, offer.calls);
  return {
    records,
    calls: offer.calls.filter((id) => !calls.get(id)?.hasStarted),
    files: await missingFiles(db, chat, offer.files),
  };
}

async function missingIds(db: Sql, chat: string, ids: string[]): Promise<string[]> {
  const stored = await storedIds(db, chat, ids);
  return ids.filter((id) => !stored.has(id));
}

function checkIds(record: ChatRecord): void {
  for (const id of Object.values(idsOf(record))) {
    if (id === null || (id.length <= MAX_ID_LENGTH && !id.includes("\0"))) continue;
    throw new ChatError("bad-request", "A record has an id that is too long or holds a NUL.");
  }
}

/** The browser may add what a person can. The rest is the route's to say. */
async function asTrusted(db: Sql, chat: string, sent: ChatRecord[]): Promise<ChatRecord[]> {
  const offered = sent.filter(mayBeOfRun).map(({ id }) => id);
  // A run that was stopped and is still not saved may have lost its instance, so the page's copy counts.
  const working = (await runsUnderWay(db, chat, offered)).filter((run) => !run.is_cancelled);
  const workingIds = new Set(working.map(({ id }) => id));
  const billed = await storedIds(
    db,
    chat,
    offered.map((id) => factId("billed", id)),
  );
  const callIds = sent.flatMap((record) => (record.kind === "result" ? [record.callId] : []));
  const calls = await serverCalls(db, chat, callIds);

  const records: ChatRecord[] = [];
  for (const record of sent) {
    if (record.kind === "draft" || (mayBeOfRun(record) && workingIds.has(runIdOf(record.id))))
      continue;
    if (record.kind === "reply") {
      const usage = billed.has(factId("billed", record.id)) ? undefined : record.usage;
      records.push({ ...record, usage, edited: true });
    } else if (record.kind === "result" && calls.has(record.callId)) {
      records.push(await trustedResult(db, chat, record, calls.get(record.callId)!));
    } else if (record.kind === "left-out")
      records.push(await trustedNote(db, chat, record, records));
    else records.push(record);
  }
  return records;
}

/** The model reads a replacement as the tool's word, so the route writes it anew. */
async function trustedNote(
  db: Sql,
  chat: string,
  note: RecordOf<"left-out">,
  batch: ChatRecord[],
): Promise<ChatRecord> {
  if (!note.replacement) return note;
  const stored = note.targetId.includes("\0") ? [] : await recordsById(db, chat, [note.targetId]);
  const result = [...stored, ...batch].find(
    (record): record is ResultNode => record.id === note.targetId && record.kind === "result",
  );
  return { ...note, replacement: result && leftOutResult(result, note.reason) };
}

function runIdOf(recordId: string): string {
  return recordId.replace(RUN_RECORD_PREFIX, "");
}

/** The runs that these records belong to, and whose result the route has yet to save. */
function runsUnderWay(
  db: Sql,
  chat: string,
  recordIds: string[],
): Promise<Pick<RunRow, "id" | "is_cancelled">[]> {
  return inBatches(recordIds.map(runIdOf), (batch) =>
    db
      .selectFrom("compacting_runs")
      .select(["id", "is_cancelled"])
      .where("chat", "=", chat)
      .where("id", "in", batch)
      .where("request", "is not", null)
      .where("beat_at", "is not", null),
  );
}

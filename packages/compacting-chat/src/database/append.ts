import {
  type ChatRecord,
  factId,
  type RecordOf,
  type ResultNode,
} from "../conversation/records.ts";
import { leftOutResult } from "../conversation/tool-results.ts";
import { parseCursor } from "../protocol/cursor.ts";
import { ChatError } from "../protocol/errors.ts";
import { mayBeOfRun } from "../protocol/stored-chat.ts";
import type { StoredSource } from "../protocol/stored-file.ts";
import type { ChatAddress } from "./address.ts";
import { serverCalls, trustedResult } from "./calls.ts";
import { lockChat } from "./chats.ts";
import { adoptFiles, detachFiles, saveFiles } from "./files.ts";
import { runIdOf, runsUnderWay } from "./missing.ts";
import { addToChat, afterParents, idsOf, onlyNew, recordsById, storedIds } from "./records.ts";
import type { Sql } from "./tables.ts";

const MAX_CHAT_BYTES = 2 ** 30;
/** An id of 512 characters, and room for what a derived id puts before it. */
const MAX_ID_LENGTH = 600;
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

import type { IDBPTransaction } from "idb";
import * as v from "valibot";
import { type ChatRecord, recordSchema } from "../../conversation/record-schema.ts";
import { emptyHead, parseJson, type StoredKey, type Transaction, under } from "./schema.ts";
import { addRecords } from "./write.ts";

/** What version 1 kept in `chats`. Its `batches` held JSON arrays, by scope, chat and a random id. */
interface OldChat {
  title: string;
  updatedAt: number;
}

/** Moves every chat, one at a time, in the transaction that raises the version. */
export async function upgradeFromVersion1(
  transaction: Transaction<"versionchange">,
): Promise<void> {
  const old = transaction as unknown as IDBPTransaction<unknown, string[], "versionchange">;
  const [chats, batches] = [old.objectStore("chats"), old.objectStore("batches")];
  for (const key of (await chats.getAllKeys()) as StoredKey[]) {
    await moveChat(transaction, key, await chats.get(key), await batches.getAll(under(key)));
  }
  old.db.deleteObjectStore("chats");
  old.db.deleteObjectStore("batches");
}

async function moveChat(
  transaction: Transaction<"versionchange">,
  key: StoredKey,
  { title, updatedAt }: OldChat,
  batches: string[],
): Promise<void> {
  const records: ChatRecord[] = [];
  const unreadable: string[] = [];
  for (const batch of batches) {
    const values = parseJson(batch);
    if (!Array.isArray(values)) unreadable.push(batch);
    else {
      for (const value of values) {
        if (v.is(recordSchema, value)) records.push(value);
        else unreadable.push(JSON.stringify(value));
      }
    }
  }
  // The keys of the batches say nothing about their order.
  records.sort((a, b) => a.at - b.at);
  const head = await addRecords(transaction, key, emptyHead(key), records);

  // These are kept, and go last, so that the chat still reports them when it opens.
  for (const json of unreadable) {
    head.lastSeq += 1;
    const row = { json, usageBefore: head.usage };
    await transaction.objectStore("records").add(row, [...key, head.lastSeq]);
  }
  if (head.item || title) {
    const createdAt = records[0]?.at ?? updatedAt;
    head.item = { id: key[1], title: title || head.item!.title, createdAt, updatedAt };
  }
  await transaction.objectStore("heads").put(head, key);
}

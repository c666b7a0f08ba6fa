import { isMessageRecord, searchTextOf, titleOf } from "../../conversation/chat-list.ts";
import { type ChatRecord, factId } from "../../conversation/records.ts";
import { sumUsage } from "../../protocol/usage.ts";
import {
  emptyHead,
  type Head,
  headOf,
  type Row,
  type StoredKey,
  under,
  type Writing,
} from "./schema.ts";

/** Stores the records after `head`, and resolves to the head that the caller is to store. */
export async function addRecords(
  transaction: Writing,
  key: StoredKey,
  head: Head,
  records: ChatRecord[],
): Promise<Head> {
  const store = transaction.objectStore("records");
  const ids = new Set(records.map(({ id }) => id));
  const isStored = async (id: string): Promise<boolean> =>
    head.lastSeq > 0 && (await store.index("id").getKey([...key, id])) !== undefined;
  /** A queued message is closed by its question or a mark, and a run by its reply or a mark. */
  async function isOpen(id: string, mark: "unqueued" | "ended"): Promise<boolean> {
    for (const closer of [id, factId(mark, id)]) {
      if (ids.has(closer) || (await isStored(closer))) return false;
    }
    return true;
  }

  // Two tabs may both save one reply, and its usage must count once.
  const added = await filter(
    firstOfEachId(records),
    async (record) =>
      !(await isStored(record.id)) && (record.kind !== "draft" || isOpen(record.runId, "ended")),
  );

  let { lastSeq, usage } = head;
  const queued = [...head.queued];
  const writes: Promise<unknown>[] = [];
  for (const record of added) {
    lastSeq += 1;
    const row: Row = { json: JSON.stringify(record), usageBefore: usage, id: [...key, record.id] };
    if (record.kind === "draft") row.draftOf = [...key, record.runId];
    if (record.kind === "queued") queued.push({ messageId: record.messageId, seq: lastSeq });
    if ("usage" in record && record.usage) usage = sumUsage([usage, record.usage]);
    writes.push(store.add(row, [...key, lastSeq]));
  }
  const texts = added.filter(isMessageRecord).map(searchTextOf);
  if (texts.length > 0) writes.push(transaction.objectStore("texts").add(texts, [...key, lastSeq]));
  const endedRuns = head.lastSeq > 0 ? added.flatMap(runEndedBy) : [];
  await Promise.all([...writes, ...endedRuns.map((id) => dropDrafts(transaction, [...key, id]))]);

  return {
    ...head,
    lastSeq,
    usage,
    queued: await filter(queued, ({ messageId }) => isOpen(messageId, "unqueued")),
    item: listItemAfter(head.item, key, added),
  };
}

export async function deleteChat(transaction: Writing, key: StoredKey): Promise<void> {
  const { life } = await headOf(transaction, key);
  await Promise.all([
    transaction.objectStore("records").delete(under(key)),
    transaction.objectStore("texts").delete(under(key)),
    transaction.objectStore("heads").put(emptyHead(key, life + 1), key),
  ]);
}

function runEndedBy(record: ChatRecord): string[] {
  if (record.kind === "reply") return [record.id];
  return record.kind === "ended" ? [record.targetId] : [];
}

async function dropDrafts(transaction: Writing, run: [...StoredKey, string]): Promise<void> {
  const store = transaction.objectStore("records");
  const keys = await store.index("draftOf").getAllKeys(run);
  await Promise.all(keys.map((key) => store.delete(key)));
}

function listItemAfter(item: Head["item"], [, id]: StoredKey, added: ChatRecord[]): Head["item"] {
  const now = Date.now();
  if (item) return added.some(isMessageRecord) ? { ...item, updatedAt: now } : item;
  const question = added.find((record) => record.kind === "user");
  return question && { id, title: titleOf(question.content), createdAt: now, updatedAt: now };
}

function firstOfEachId(records: ChatRecord[]): ChatRecord[] {
  const seen = new Set<string>();
  return records.filter(({ id }) => !seen.has(id) && seen.add(id));
}

async function filter<T>(values: T[], test: (value: T) => Promise<boolean>): Promise<T[]> {
  const passes = await Promise.all(values.map(test));
  return values.filter((_, index) => passes[index]);
}

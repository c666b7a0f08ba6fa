import type { ChatRecord } from "../../conversation/records.ts";
import { type Inventory, MAX_BATCH_RECORDS, mayBeOfRun } from "../../protocol/stored-chat.ts";
import {
  blocksOf,
  type InlineSource,
  inlineSourceOf,
  mapBlocks,
  type StoredSource,
  withSource,
} from "../../protocol/stored-file.ts";
import { ask, type ServerStorageOptions } from "./route-client.ts";

/** A message keeps its blocks when it leaves the queue or is edited, so its files are known again. */
const uploaded = new WeakMap<InlineSource, StoredSource>();

/** Appends records, leaving out all that the route has already. */
export async function upload(
  options: ServerStorageOptions,
  chatId: string,
  records: ChatRecord[],
  cursor: string | undefined,
): Promise<void> {
  for (const batch of batchesOf(records.filter(({ kind }) => kind !== "draft"))) {
    const needed = await withoutKnown(options, chatId, batch);
    if (needed.length === 0) continue;
    const request = { kind: "append", chatId, records: needed, cursor } as const;
    const stored = await ask<StoredSource[]>(options, request);
    for (const [index, source] of needed.flatMap(filesIn).entries()) {
      uploaded.set(source, stored[index]!);
    }
  }
}

export function rememberFile(source: InlineSource, stored: StoredSource): void {
  uploaded.set(source, stored);
}

/** A file that comes up again starts a new batch, by which time it has its id. */
function batchesOf(records: ChatRecord[]): ChatRecord[][] {
  const batches: ChatRecord[][] = [[]];
  const seen = new Set<InlineSource>();
  for (const record of records) {
    const files = filesIn(record);
    if (batches.at(-1)!.length === MAX_BATCH_RECORDS || files.some((file) => seen.has(file))) {
      batches.push([]);
      seen.clear();
    }
    batches.at(-1)!.push(record);
    for (const file of files) seen.add(file);
  }
  return batches;
}

/** Only the route can tell its own replies from imported ones, so it is asked. */
async function withoutKnown(
  options: ServerStorageOptions,
  chatId: string,
  records: ChatRecord[],
): Promise<ChatRecord[]> {
  const offer: Inventory = {
    records: records.filter(mayBeOfRun).map(({ id }) => id),
    calls: records.flatMap((record) => (record.kind === "result" ? [record.callId] : [])),
    files: records.flatMap(filesIn).flatMap((file) => uploaded.get(file)?.id ?? []),
  };
  if (Object.values(offer).flat().length === 0) return records;
  const missing = await ask<Inventory>(options, { kind: "missing", chatId, ...offer });

  return records
    .filter((record) => !mayBeOfRun(record) || missing.records.includes(record.id))
    .map((record) => {
      if (record.kind === "result" && !missing.calls.includes(record.callId)) {
        return { ...record, content: "", data: undefined };
      }
      return mapBlocks(record, (block) => {
        const source = inlineSourceOf(block);
        const stored = source && uploaded.get(source);
        return stored && !missing.files.includes(stored.id) ? withSource(block, stored) : block;
      });
    });
}

function filesIn(record: ChatRecord): InlineSource[] {
  return blocksOf(record).flatMap((block) => inlineSourceOf(block) ?? []);
}

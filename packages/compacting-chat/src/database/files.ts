import { ChatError } from "../protocol/errors.ts";
import {
  blocksOf,
  inlineSourceOf,
  type InlineSource,
  mapBlocks,
  type StoredSource,
  storedSourceOf,
  withSource,
} from "../protocol/stored-file.ts";
import type { Block } from "../protocol/wire.ts";
import { type ChatAddress, digest } from "./address.ts";
import { asColumnText, inBatches } from "./statements.ts";
import type { Sql } from "./tables.ts";

export interface FileToStore {
  stored: StoredSource;
  json: string;
}

export interface Detached<Holder> {
  holders: Holder[];
  /** In the order in which they stood. */
  files: FileToStore[];
}

/** Takes the files out of records. A file's id is its hash, so a chat holds each once. */
export async function detachFiles<Holder extends object>(
  holders: Holder[],
): Promise<Detached<Holder>> {
  const files = new Map<Block, FileToStore>();
  for (const block of holders.flatMap(blocksOf)) {
    const source = inlineSourceOf(block);
    if (!source) continue;
    const json = JSON.stringify(source);
    const { media_type, data } = source;
    const id = await digest(json);
    files.set(block, { json, stored: { type: "stored", id, media_type, bytes: data.length } });
  }
  const detach = (block: Block): Block => {
    const file = files.get(block);
    return file ? withSource(block, file.stored) : block;
  };
  return {
    holders: holders.map((holder) => mapBlocks(holder, detach)),
    files: [...files.values()],
  };
}

/** Resolves to the number of bytes that were new. */
export async function saveFiles(db: Sql, chat: string, files: FileToStore[]): Promise<number> {
  const added = await inBatches(files, (batch) =>
    db
      .insertInto("compacting_files")
      .values(
        batch.map(({ stored: { id, media_type, bytes }, json }) => ({
          chat,
          id,
          media_type: asColumnText(media_type),
          bytes,
          source: json,
        })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning("bytes"),
  );
  return added.reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function missingFiles(db: Sql, chat: string, ids: string[]): Promise<string[]> {
  const found = await sizesOf(db, chat, ids);
  return [...new Set(ids)].filter((id) => !found.has(id));
}

/**
 * Sees to it that the chat has each file that these records refer to. A message that was copied
 * from another of the user's chats brings a copy of its file. Resolves to the bytes copied.
 */
export async function adoptFiles(
  db: Sql,
  { chat, userId }: ChatAddress,
  holders: object[],
): Promise<number> {
  let bytes = 0;
  for (const id of await missingFiles(db, chat, fileIdsIn(holders))) {
    const file = await db
      .selectFrom("compacting_files as files")
      .innerJoin("compacting_chats as chats", "chats.chat", "files.chat")
      .select(["files.media_type", "files.bytes", "files.source"])
      .where("files.id", "=", id)
      .where("chats.user_id", "=", userId)
      .limit(1)
      .executeTakeFirst();
    if (!file) throw new ChatError("bad-request", "A record refers to a file that is not stored.");
    await db
      .insertInto("compacting_files")
      .values({ ...file, chat, id })
      .execute();
    bytes += file.bytes;
  }
  return bytes;
}

export async function loadFiles(
  db: Sql,
  chat: string,
  ids: string[],
): Promise<Map<string, InlineSource>> {
  const rows = await inBatches([...new Set(ids)], (batch) =>
    db
      .selectFrom("compacting_files")
      .select(["id", "source"])
      .where("chat", "=", chat)
      .where("id", "in", batch),
  );
  return new Map(rows.map(({ id, source }) => [id, JSON.parse(source) as InlineSource]));
}

/** Puts the files back, in tool results too. They are measured before they are read. */
export async function attachFiles<Holder extends object>(
  db: Sql,
  chat: string,
  holders: Holder[],
  checkBytes?: (bytes: number) => void,
): Promise<Holder[]> {
  const ids = fileIdsIn(holders);
  const sizes = await sizesOf(db, chat, ids);
  checkBytes?.(ids.reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0));
  const files = await loadFiles(db, chat, ids);
  const attach = (block: Block): Block => {
    const source = files.get(storedSourceOf(block)?.id ?? "");
    if (source) return withSource(block, source);
    return block?.type === "tool_result" ? mapBlocks(block, attach) : block;
  };
  return holders.map((holder) => mapBlocks(holder, attach));
}

function fileIdsIn(holders: object[]): string[] {
  return holders.flatMap(blocksOf).flatMap((block) => {
    const source = storedSourceOf(block);
    if (source) return [asColumnText(String(source.id))];
    return block?.type === "tool_result" ? fileIdsIn([block]) : [];
  });
}

async function sizesOf(db: Sql, chat: string, ids: string[]): Promise<Map<string, number>> {
  const rows = await inBatches([...new Set(ids)], (batch) =>
    db
      .selectFrom("compacting_files")
      .select(["id", "bytes"])
      .where("chat", "=", chat)
      .where("id", "in", batch),
  );
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}

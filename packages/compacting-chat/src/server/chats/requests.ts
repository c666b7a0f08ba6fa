import * as v from "valibot";
import { type ChatRecord, recordSchema } from "../../conversation/record-schema.ts";
import { isQuestionBlock } from "../../protocol/blocks.ts";
import { CURSOR } from "../../protocol/cursor.ts";
import {
  MAX_LIST_LIMIT,
  MAX_BATCH_RECORDS,
  MAX_WATCHED_CHATS,
  type StorageRequest,
} from "../../protocol/stored-chat.ts";
import { titleSchema } from "../../conversation/chat-list.ts";
import { name, scope } from "../fields.ts";

const MAX_INVENTORY = 10_000;

const cursor = v.pipe(v.string(), v.regex(CURSOR, "is not a cursor"));
const id = v.pipe(v.string(), v.maxLength(600), v.excludes("\0", "holds a NUL"));
const ids = v.pipe(v.array(id), v.maxLength(MAX_INVENTORY));
const lease = { name: v.picklist(["turn", "summary"]), holder: name };

function isPersonsOwn(record: ChatRecord): boolean {
  if (record.kind !== "user" && record.kind !== "queued") return true;
  return record.content.every(isQuestionBlock);
}

/** Checked and not parsed, so that fields from a newer page survive. */
const record = v.pipe(
  v.custom<ChatRecord>((value) => v.is(recordSchema, value), "is not a record of a chat"),
  v.check(isPersonsOwn, "holds a kind of block that a person cannot send"),
);

function request(fields: v.ObjectEntries): v.GenericSchema {
  return v.object({ ...scope, kind: v.string(), ...fields });
}

export const storageRequests: Record<StorageRequest["kind"], v.GenericSchema> = {
  read: request({ after: v.optional(cursor), before: v.optional(cursor) }),
  missing: request({ records: ids, calls: ids, files: ids }),
  append: request({
    records: v.pipe(
      v.array(record),
      v.maxLength(MAX_BATCH_RECORDS, `holds over ${MAX_BATCH_RECORDS} records`),
    ),
    cursor: v.optional(cursor),
  }),
  file: request({ fileId: id }),
  lock: request(lease),
  unlock: request(lease),
  watch: request({
    chats: v.pipe(
      v.array(v.object({ id: name, cursor })),
      v.nonEmpty(),
      v.maxLength(MAX_WATCHED_CHATS),
    ),
  }),
  list: request({
    limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LIST_LIMIT))),
    after: v.optional(v.object({ id: name, updatedAt: v.pipe(v.number(), v.finite()) })),
  }),
  search: request({ query: v.string() }),
  rename: request({ title: titleSchema }),
  delete: request({}),
};

export type CheckedRequest = StorageRequest<ChatRecord>;

export function isStorageRequest(candidate: { kind: string }): candidate is CheckedRequest {
  return Object.hasOwn(storageRequests, candidate.kind);
}

import * as v from "valibot";
import { isMessageRecord, titleSchema } from "../../conversation/chat-list.ts";
import { ChatError } from "../../protocol/errors.ts";
import { announceDeletion, announceListChange } from "../tabs.ts";
import type { ChatDirectory, ChatStorage } from "../types.ts";
import { transact } from "./connection.ts";
import { listChats, renameChat, searchChats } from "./directory.ts";
import { isStale, readPage, recordsAfter } from "./pages.ts";
import { headOf, keyOf, scopeKey } from "./schema.ts";
import { addRecords, deleteChat } from "./write.ts";

export type IndexedDbStorage = ChatStorage & Required<Pick<ChatStorage, "read">> & ChatDirectory;

/** Opens nothing until it is used, so it may be created in a render, on a server too. */
export function indexedDbStorage({ name = "compacting-chat" } = {}): IndexedDbStorage {
  return {
    name,
    isLocal: true,

    load: (chat) =>
      transact(name, "readonly", (transaction) => recordsAfter(transaction, keyOf(chat), 0)),

    read: (chat, from) =>
      transact(name, "readonly", (transaction) => readPage(transaction, keyOf(chat), from)),

    async append(chat, records, cursor) {
      const key = keyOf(chat);
      await transact(name, "readwrite", async (transaction) => {
        const head = await headOf(transaction, key);
        if (cursor !== undefined && isStale(cursor, head)) {
          throw new ChatError("chat-deleted", "The chat was deleted.");
        }
        const next = await addRecords(transaction, key, head, records);
        await transaction.objectStore("heads").put(next, key);
      });
      if (records.some(isMessageRecord)) announceListChange(name);
    },

    async delete(chat) {
      await transact(name, "readwrite", (transaction) => deleteChat(transaction, keyOf(chat)));
      announceDeletion(name, chat);
    },

    list: (scope, page = { limit: Infinity }) =>
      transact(name, "readonly", (transaction) => listChats(transaction, scopeKey(scope), page)),

    search: (query, scope) =>
      transact(name, "readonly", (transaction) => searchChats(transaction, scopeKey(scope), query)),

    async rename(chat, title) {
      const { issues, output } = v.safeParse(titleSchema, title);
      if (issues) throw new ChatError("bad-request", `The title ${issues[0].message}.`);
      await transact(name, "readwrite", (transaction) =>
        renameChat(transaction, keyOf(chat), output),
      );
      announceListChange(name);
    },
  };
}

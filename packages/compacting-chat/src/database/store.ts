import type { ChatStore, StoredChat } from "../server/chats/store.ts";
import { addressOf } from "./address.ts";
import { appendRecords } from "./append.ts";
import { deleteChats, headOf, listChats, renameChat, searchChats } from "./chats.ts";
import type { Connection } from "./connection.ts";
import { loadFiles } from "./files.ts";
import { releaseLock, takeLock } from "./locks.ts";
import { missingOf } from "./missing.ts";
import { readPage } from "./pages.ts";
import { deriveRequest } from "./prompt.ts";
import type { Recall } from "./recall.ts";
import { sqlRuns } from "./sql-runs.ts";
import { findRequest } from "./stored-request.ts";
import { watchChat } from "./watch.ts";

export function createStore(connection: Connection): ChatStore {
  const { connect } = connection;
  const runs = sqlRuns(connection);
  let recall: Promise<Recall> | undefined;
  return {
    runs,
    list: async (userId, page) => listChats(await connect(), userId, page),
    search: async (userId, query) => searchChats(await connect(), userId, query),
    async open(ref): Promise<StoredChat> {
      const db = await connect();
      const address = await addressOf(ref);
      const { chat } = address;
      return {
        read: async (from) => readPage(db, chat, await headOf(db, chat), from),
        missing: (offer) => missingOf(db, runs, address, offer),
        append: (records, cursor) => appendRecords(db, address, records, cursor),
        file: async (id) => (await loadFiles(db, chat, [id])).get(id),
        lock: (name, holder) => takeLock(db, { chat, name, holder }),
        unlock: (name, holder) => releaseLock(db, { chat, name, holder }),
        watch: (cursor) => watchChat(connection, runs, chat, cursor),
        rename: (title) => renameChat(db, address, title),
        delete: () => deleteChats(db, [chat]),
        findRequest: (kind, runId) => findRequest(db, chat, kind, runId),
        deriveRequest: (stored, admit) => deriveRequest(db, runs, address, stored, admit),
        async recall(use, signal) {
          // Loaded on first use, with the search library.
          recall ??= import("./recall.ts").then(({ createRecall }) => createRecall());
          return (await recall)(db, chat, use, signal);
        },
      };
    },
  };
}

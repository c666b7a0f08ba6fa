import type { Dialect } from "kysely";
import { readChat } from "../conversation/read-chat.ts";
import type { ChatDatabase } from "../server/chats/store.ts";
import { addressOf } from "./address.ts";
import { deleteUser } from "./chats.ts";
import { createConnection } from "./connection.ts";
import type { MigrationLock } from "./migrations.ts";
import { createStore } from "./store.ts";
import { wholeChat } from "./transcript.ts";

export function createDatabase(dialect: Dialect, lock?: MigrationLock): ChatDatabase {
  const connection = createConnection(dialect, lock);
  const { connect, close } = connection;
  const store = createStore(connection);
  return {
    async readChat({ userId, chatId }) {
      const { chat } = await addressOf({ userId: String(userId), chatId });
      return readChat(await wholeChat(await connect(), chat));
    },
    listChats: ({ userId, ...page }) => store.list(String(userId), page),
    deleteUser: async (userId) => deleteUser(await connect(), String(userId)),
    close,
    internal: store,
  };
}

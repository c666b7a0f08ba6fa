import { type ChatInfo, type ChatListPage, isMessageRecord } from "../../conversation/chat-list.ts";
import { MAX_LIST_LIMIT, type StoredPage } from "../../protocol/stored-chat.ts";
import { type InlineSource, storedSourceOf, withSource } from "../../protocol/stored-file.ts";
import { DEFAULT_API } from "../../protocol/wire.ts";
import { announceDeletion, announceListChange } from "../tabs.ts";
import type { ChatDirectory, ChatKey, ChatStorage, RecordPage } from "../types.ts";
import { takeLease } from "./lease.ts";
import { ask, type ServerStorageOptions } from "./route-client.ts";
import { rememberFile, upload } from "./upload.ts";
import { follow } from "./watch.ts";

export type ServerStorage = ChatStorage &
  Required<Pick<ChatStorage, "read" | "route">> &
  ChatDirectory;

/** Keeps chats in the `database` of the chat route. The route goes by its session, not by `scope`. */
export function serverStorage(options: ServerStorageOptions = {}): ServerStorage {
  const storageName = `server:${options.api ?? DEFAULT_API}`;

  async function read(
    { id: chatId }: ChatKey,
    from: { after?: string; before?: string } = {},
  ): Promise<RecordPage> {
    const { hasMore, ...page } = await ask<StoredPage>(options, { kind: "read", chatId, ...from });
    if (!hasMore) return page;
    const rest = await read({ id: chatId }, { after: page.cursor });
    return rest.wasDeleted ? rest : { ...rest, records: [...page.records, ...rest.records] };
  }

  async function load(chat: ChatKey): Promise<unknown[]> {
    const pages = [await read(chat)];
    for (let older = pages[0]!.older; older; older = pages[0]!.older) {
      const page = await read(chat, { before: older.cursor });
      if (page.wasDeleted) return load(chat);
      pages.unshift(page);
    }
    return pages.flatMap(({ records }) => records);
  }

  function listPage({ limit, after }: ChatListPage): Promise<ChatInfo[]> {
    const last = after && { id: after.id, updatedAt: after.updatedAt };
    return ask(options, { kind: "list", limit, after: last });
  }

  async function listAll(after?: ChatInfo): Promise<ChatInfo[]> {
    const chats = await listPage({ limit: MAX_LIST_LIMIT, after });
    return chats.length < MAX_LIST_LIMIT ? chats : [...chats, ...(await listAll(chats.at(-1)))];
  }

  return {
    name: storageName,
    read,
    load,
    async append({ id }, records, cursor) {
      await upload(options, id, records, cursor);
      if (records.some(isMessageRecord)) announceListChange(storageName);
    },
    async delete(chat) {
      await ask(options, { kind: "delete", chatId: chat.id });
      announceDeletion(storageName, chat);
    },
    list: (_scope, page) => (page ? listPage(page) : listAll()),
    search: (query) => ask(options, { kind: "search", query }),
    async rename({ id }, title) {
      await ask(options, { kind: "rename", chatId: id, title });
      announceListChange(storageName);
    },
    route: {
      lock: ({ id }, name, waiting) => takeLease(options, id, name, waiting),
      watch: ({ id }, follower) => void follow(options, { ...follower, chatId: id }),
      async loadFile({ id }, block) {
        const stored = storedSourceOf(block);
        if (!stored) return block;
        const request = { kind: "file", chatId: id, fileId: stored.id } as const;
        const source = await ask<InlineSource>(options, request);
        rememberFile(source, stored);
        return withSource(block, source);
      },
    },
  };
}

export { type ChatInfo, type IndexedDbStorage, indexedDbStorage } from "./storage/indexed-db.ts";
export type { ServerStorageOptions } from "./storage/server/route-client.ts";
export { type ServerStorage, serverStorage } from "./storage/server/server-storage.ts";
export type { ChatListItem, ChatListPage } from "./conversation/chat-list.ts";

export {
  type IndexedDbStorage,
  indexedDbStorage,
} from "./storage/indexed-db/indexed-db-storage.ts";
export type { ServerStorageOptions } from "./storage/server/route-client.ts";
export { type ServerStorage, serverStorage } from "./storage/server/server-storage.ts";
export type { ChatInfo, ChatListPage } from "./conversation/chat-list.ts";
export type { ChatDirectory } from "./storage/types.ts";

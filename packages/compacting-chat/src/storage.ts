export { type ChatInfo, type IndexedDbStorage, indexedDbStorage } from "./storage/indexed-db.ts";

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { nanoid } from "nanoid";
import type { ChatKey, ChatStorage } from "./types.ts";
import { channelName, type TabMessage } from "./tabs.ts";
import type { ChatRecord } from "../conversation/records.ts";

export interface ChatInfo {
  id: string;
  /** The start of the first question. */
  title: string;
  updatedAt: number;
}

export interface IndexedDbStorage extends ChatStorage {
  /** The saved chats of a scope, most recently changed first. */
  list(scope?: string): Promise<ChatInfo[]>;
}

interface Schema extends DBSchema {
  /** By scope, chat and a random id. JSON text is read faster than cloned objects are. */
  batches: { key: string[]; value: string };
  /** By scope and chat. */
  chats: { key: string[]; value: ChatInfo };
}

const TITLE_LENGTH = 100;
const connections = new Map<string, Promise<IDBPDatabase<Schema>>>();

/** Opens nothing until it is used, so it may be created in a render, on a server too. */
export function indexedDbStorage({ name = "compacting-chat" } = {}): IndexedDbStorage {
  return {
    name,
    isLocal: true,

    async load(chat) {
      const batches = await (await connect(name)).getAll("batches", under(keyOf(chat)));
      return batches.flatMap(parseBatch);
    },

    async append(chat, records) {
      const key = keyOf(chat);
      const batch = JSON.stringify(records);
      const transaction = (await connect(name)).transaction(["batches", "chats"], "readwrite");
      const chats = transaction.objectStore("chats");
      const write = async (): Promise<unknown> => {
        const title = (await chats.get(key))?.title || titleOf(records);
        return Promise.all([
          transaction.objectStore("batches").add(batch, [...key, nanoid()]),
          chats.put({ id: chat.id, title, updatedAt: Date.now() }, key),
        ]);
      };
      await Promise.all([write(), transaction.done]);
    },

    async delete(chat) {
      const key = keyOf(chat);
      const transaction = (await connect(name)).transaction(["batches", "chats"], "readwrite");
      await Promise.all([
        transaction.objectStore("batches").delete(under(key)),
        transaction.objectStore("chats").delete(key),
        transaction.done,
      ]);
      // A sidebar deletes chats that are open, here or in another tab.
      const channel = new BroadcastChannel(channelName(name, chat));
      channel.postMessage({ deletedAt: Date.now() } satisfies TabMessage);
      channel.close();
    },

    async list(scope) {
      const chats = await (await connect(name)).getAll("chats", under([scopeKey(scope)]));
      return chats.sort((a, b) => b.updatedAt - a.updatedAt);
    },
  };
}

function connect(name: string): Promise<IDBPDatabase<Schema>> {
  const known = connections.get(name);
  if (known) return known;
  const forget = (): void => void connections.delete(name);
  const opening = openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("batches");
      database.createObjectStore("chats");
    },
    blocking() {
      forget();
      void opening.then((database) => database.close());
    },
    terminated: forget,
  });
  opening.catch(forget);
  connections.set(name, opening);
  return opening;
}

/** A damaged batch comes back as one damaged record, and the rest of the chat still opens. */
function parseBatch(batch: string): unknown {
  try {
    return JSON.parse(batch);
  } catch {
    return null;
  }
}

function scopeKey(scope: string | undefined): string {
  return JSON.stringify(scope ?? null);
}

function keyOf({ id, scope }: ChatKey): string[] {
  return [scopeKey(scope), id];
}

/** An array sorts after every string, so this spans all keys with the prefix. */
function under(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

function titleOf(records: ChatRecord[]): string {
  const blocks = records.flatMap((record) => (record.kind === "user" ? record.content : []));
  const text = blocks.find((block) => block.type === "text")?.text ?? "";
  return text.trim().slice(0, TITLE_LENGTH).replace(/\s+/g, " ").toWellFormed();
}

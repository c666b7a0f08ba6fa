import type { CompactingChat } from "compacting-chat";

/** An object like the hook's result, whose fields always hold the store's current state. */
export function liveView(store): CompactingChat {
  const view = { store };
  for (const field of Object.keys(store.getState())) {
    Object.defineProperty(view, field, { get: () => store.getState()[field], enumerable: true });
  }
  return view as CompactingChat;
}

/** Resolves as soon as the chat's state passes the test. */
export function until(store, test: (state: any) => unknown) {
  return new Promise<void>((resolve) => {
    const check = () => {
      if (!test(store.getState())) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
}

let storages = 0;

/** Keeps JSON text, as a database would. */
export function memoryStorage() {
  const logs = new Map<string, string[]>();
  const keyOf = ({ id, scope }) => JSON.stringify([scope, id]);
  const storage = {
    name: `memory-${storages++}`,
    logs,
    appends: [] as any[][],
    load: async (chat) => (logs.get(keyOf(chat)) ?? []).map((record) => JSON.parse(record)),
    append: async (chat, records) => {
      storage.appends.push(records);
      const added = records.map((record) => JSON.stringify(record));
      logs.set(keyOf(chat), [...(logs.get(keyOf(chat)) ?? []), ...added]);
    },
    delete: async (chat) => void logs.delete(keyOf(chat)),
    /** What a page that is loaded now finds. Nothing the old page does later reaches it. */
    afterReload() {
      const copy = memoryStorage();
      for (const [key, log] of logs) copy.logs.set(key, log);
      return copy;
    },
  };
  return storage;
}

/** Lets work that is already under way, and needs no timer, finish. */
export const drain = () => new Promise((resolve) => setImmediate(resolve));

export function gate<T = any>() {
  const { promise, resolve } = Promise.withResolvers<T>();
  return { promise, open: resolve as (value?: T) => void };
}

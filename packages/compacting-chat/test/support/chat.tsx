import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { renderHook } from "@testing-library/react";
import { type CompactingChat, useCompactingChat } from "compacting-chat";
import { beforeEach } from "vitest";
import { createRoute, outline } from "./route.ts";

// A chat changes on its own schedule. Tests wait for those changes rather than wrap them in `act`.
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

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

/** Mounts the hook, as one tab of a browser would. */
export function mountChat(route, options: any = {}, queryClient = new QueryClient()) {
  const events: any[] = [];
  const hook = renderHook(
    (props) =>
      useCompactingChat({ fetch: route.fetch, onEvent: (event) => events.push(event), ...props }),
    {
      initialProps: options,
      wrapper: ({ children }) => (
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      ),
    },
  );

  const chat = liveView(hook.result.current.store);

  const waitFor = (test) => until(hook.result.current.store, test);

  return {
    chat,
    hook,
    queryClient,
    until: waitFor,
    events: (type) => events.filter((event) => event.type === type),
    shown: () => outline(hook.result.current.store.getState().messages),
    loaded: () => waitFor(({ isHydrating }) => !isHydrating),
    settled: () => waitFor(({ compaction }) => compaction.status !== "running"),
    /** One turn for each number: "q1" is answered by thinking and "a1". */
    turns: async (...numbers) => {
      for (const number of numbers) {
        route.sim.reply(`a${number}`);
        await hook.result.current.sendMessage(`q${number}`);
      }
    },
  };
}

export function setup({ route: routeOptions = {}, simulator = {}, ...options }: any = {}) {
  const route = createRoute(routeOptions, simulator);
  return { route, sim: route.sim, ...mountChat(route, options) };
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

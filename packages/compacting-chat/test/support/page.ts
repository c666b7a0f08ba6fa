import { createChat } from "compacting-chat/core";
import { onTestFinished } from "vitest";
import { liveView, until } from "./store.ts";
import { outline } from "./route.ts";

/** A chat with no React, on a network that the test can cut and a page that it can close. */
export function openPage(route, { storage, fetch: send = route.fetch, ...options }: any = {}) {
  const events: any[] = [];
  const connections = new Set<AbortController>();
  const never = () => new Promise<never>(() => {});
  let isClosed = false;

  async function fetch(url, init) {
    if (isClosed) return never();
    const connection = new AbortController();
    connections.add(connection);
    const signal = AbortSignal.any([connection.signal, init.signal ?? connection.signal]);
    const response = await send(url, { ...init, signal });
    const body = response.body?.pipeThrough(new TransformStream(), { signal });
    return new Response(body, response);
  }

  /** A closed page reaches its storage no more. */
  const guarded = storage && {
    ...storage,
    ...Object.fromEntries(
      ["load", "append", "delete", "read"]
        .filter((method) => storage[method])
        .map((method) => [method, (...args) => (isClosed ? never() : storage[method](...args))]),
    ),
  };
  const store = createChat({
    id: "chat",
    storage: guarded,
    fetch,
    onEvent: (event) => events.push(event),
    ...options,
  });
  const chat = liveView(store);

  function cutConnections() {
    for (const connection of connections) connection.abort(new TypeError("Network error"));
    connections.clear();
  }

  function close() {
    isClosed = true;
    store.close();
    cutConnections();
    chat.stop();
  }
  onTestFinished(close);

  return {
    chat,
    close,
    cutConnections,
    until: (test) => until(store, test),
    events: (type) => events.filter((event) => event.type === type),
    shown: () => outline(chat.messages),
    /** Resolves once it has loaded and no turn is under way. */
    idle: async () => {
      await chat.flush();
      await until(store, ({ status }) => status === "ready" || status === "error");
    },
    turns: async (...numbers) => {
      for (const number of numbers) {
        route.sim.reply(`a${number}`);
        await chat.sendMessage(`q${number}`);
      }
      await chat.flush();
    },
  };
}

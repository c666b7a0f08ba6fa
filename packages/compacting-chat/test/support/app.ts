import { sqliteDatabase } from "compacting-chat/sqlite";
import { onTestFinished } from "vitest";
import { memoryStorage } from "./chat.tsx";
import { authorize, storageOn, tempFile } from "./database.ts";
import { openPage } from "./page.ts";
import { createRoute } from "./route.ts";

export const MODES = ["with no database", "with a database"];

let scopes = 0;

/** A route and a page on it. `reload` closes the page and opens its chat again. */
export function createApp(mode, routeOptions = {}, chatOptions = {}) {
  const database = mode === "with a database" ? sqliteDatabase(tempFile()) : undefined;
  onTestFinished(() => database?.close());
  const route = createRoute({ authorize, database, ...routeOptions });
  let memory = memoryStorage();
  const scope = `user-${scopes++}`;

  const locks: (() => void)[] = [];

  /** A page that goes away gives up its locks. */
  function storageUntilReload() {
    for (const release of locks.splice(0)) release();
    const storage = storageOn(route);
    async function lock(chat, name, options) {
      const lease = await storage.route!.lock(chat, name, options);
      locks.push(lease.release);
      return lease;
    }
    return { ...storage, route: { ...storage.route, lock } };
  }

  /** Nothing that an earlier page does from now on reaches this one. */
  function open(options = {}) {
    memory = memory.afterReload();
    const place = database
      ? { storage: storageUntilReload(), scope: `device-${scopes++}` }
      : { storage: memory, scope };
    return openPage(route, { ...place, ...chatOptions, ...options });
  }

  const app = {
    route,
    sim: route.sim,
    page: open(),
    get chat(): any {
      return app.page.chat;
    },
    reload: async () => {
      await app.chat.flush();
      app.page.close();
      app.page = open();
      await app.page.until(({ isHydrating }) => !isHydrating);
    },
    /** Goes on in another chat, which is filled from this one's export. */
    moveByExport: async () => {
      const json = await app.chat.exportChat();
      app.page.close();
      app.page = open({ id: "copy" });
      await app.page.idle();
      await app.chat.importChat(json);
    },
    /** Starts a turn whose reply waits for `release`. */
    async busy(text = "q0") {
      const reply = route.sim.reply({ text: "a0", hold: 1 });
      void app.chat.sendMessage(text);
      await reply.held;
      return reply;
    },
  };
  return app;
}

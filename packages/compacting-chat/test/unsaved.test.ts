import { serverStorage } from "compacting-chat/storage";
import { afterEach, expect, test } from "vitest";
import { storageOn, twoInstances } from "./support/database.ts";
import { openPage } from "./support/page.ts";

afterEach(() => sessionStorage.clear());

/** A chat of one turn, whose page went away with a message that it could not save. */
async function leaveUnsaved() {
  const { route, database } = await twoInstances("SQLite");
  const network = { isDown: false };
  function open() {
    let isGone = false;
    const fetch = (url, init) =>
      network.isDown || isGone ? Promise.reject(new TypeError("Failed")) : route.fetch(url, init);
    const page = openPage(route, { fetch, storage: serverStorage({ fetch }), scope: "ann" });
    function leave() {
      dispatchEvent(new Event("pagehide"));
      isGone = true;
      page.close();
    }
    return { ...page, leave };
  }
  const first = open();
  await first.turns(1);
  network.isDown = true;
  await first.chat.sendMessage("And bread?");
  first.leave();
  return { route, database, network, open };
}

test("a message that could not be saved outlives two reloads", async () => {
  const { route, network, open } = await leaveUnsaved();
  const second = open();
  await second.until(({ storageError }) => storageError);
  second.leave();

  network.isDown = false;
  const third = open();
  await third.until(({ queue }) => queue.length > 0);
  route.sim.reply("a2");
  await third.chat.resumeQueue();
  await third.chat.flush();
  expect(third.chat.messages.map(({ content }) => content.at(-1).text)).toEqual([
    "q1",
    "a1",
    "And bread?",
    "a2",
  ]);
  expect(sessionStorage).toHaveLength(0);
});

test("it does not come back into a chat that was deleted meanwhile", async () => {
  const { route, network, open } = await leaveUnsaved();
  expect(sessionStorage).toHaveLength(1);
  await storageOn(route).delete({ id: "chat" });
  network.isDown = false;
  const second = open();
  await second.idle();
  await second.chat.flush();
  expect(await storageOn(route).load({ id: "chat" })).toEqual([]);
  expect(sessionStorage).toHaveLength(0);
});

import "fake-indexeddb/auto";
import { readChat } from "compacting-chat/core";
import { indexedDbStorage } from "compacting-chat/storage";
import { describe, expect, test } from "vitest";
import { storageOn, twoInstances } from "./support/database.ts";
import { openPage } from "./support/page.ts";
import { longChat, question, record } from "./support/records.ts";
import { createRoute, outline } from "./support/route.ts";

const key = { id: "chat" };
const TURNS = 1000;

const BACKENDS = {
  IndexedDB: async () => ({
    route: createRoute(),
    storage: indexedDbStorage({ name: crypto.randomUUID() }),
  }),
  SQLite: async () => {
    const { route } = await twoInstances("SQLite");
    return { route, storage: storageOn(route) };
  },
};

describe.each(Object.entries(BACKENDS))("a chat with pages missing, in %s", (_, create) => {
  async function saved(records = longChat(TURNS)) {
    const { route, storage } = await create();
    await storage.append(key, records);
    async function open(options = {}) {
      const page = openPage(route, { storage, compaction: { auto: false }, ...options });
      await page.idle();
      return page;
    }
    return { route, storage, open };
  }

  /** As `saved`, with a summary of all but the last turn. */
  async function summarized() {
    const world = await saved();
    const page = await world.open();
    await page.chat.compact({ keepTurns: 1 });
    await page.idle();
    page.close();
    return world;
  }

  test("opens at its end, and loadOlder brings the rest", async () => {
    const { open, storage } = await saved();
    const { chat, shown } = await open();
    expect([chat.hasOlder, shown().at(-1)]).toEqual([true, "a1000"]);
    expect(shown().length).toBeLessThan(800);
    const { usage } = chat;
    const last = chat.messages.at(-1);

    while (chat.hasOlder) {
      const { length } = chat.messages;
      await Promise.all([chat.loadOlder(), chat.loadOlder()]);
      expect(chat.messages.length - length).toBeGreaterThan(0);
      expect(chat.messages.length - length).toBeLessThanOrEqual(1000);
      expect(chat.usage).toEqual(usage);
    }
    expect(chat.messages).toEqual(readChat(await storage.load(key)));
    expect(chat.messageIds).toEqual(longChat(TURNS).map(({ id }) => id));
    expect(chat.messages.at(-1)).toBe(last);
  });

  test("sends the whole history while there is no summary", async () => {
    const { open, route } = await saved();
    await (await open()).turns(1001);
    expect(route.sent()).toEqual(outline(readChat(longChat(1001))).slice(0, -1));
  });

  test("sends from its summary and loads no more, with the usage of all of it", async () => {
    const { open, route } = await summarized();
    const page = await open();
    const { length } = page.shown();
    await page.turns(1001);
    expect(route.sent()).toEqual(["[compaction]", "q1000", "a1000", "q1001"]);
    expect([page.chat.hasOlder, page.shown().length]).toEqual([true, length + 2]);

    const { usage } = (await open()).chat;
    while (page.chat.hasOlder) await page.chat.loadOlder();
    expect(page.chat.usage).toEqual(usage);
    expect(route.faults()).toEqual([]);
  });

  test("summarizes from the first message, and then from that summary", async () => {
    const { open, route } = await summarized();
    expect(outline(route.summaries()[0].body.messages)[0]).toBe("q1");
    const page = await open();
    await page.turns(1001);
    await page.chat.compact({ keepTurns: 1 });
    expect(outline(route.summaries().at(-1).body.messages)).toEqual([
      "[compaction]",
      "q1000",
      "a1000",
    ]);
    expect([page.chat.hasOlder, page.chat.compaction.throughId]).toEqual([true, "a1000"]);
  });

  test("edits the first question that is loaded, and switches back", async () => {
    const { open, route } = await summarized();
    const page = await open();
    const { chat, shown } = page;
    const { id } = chat.messages.find(({ role }) => role === "user")!;
    const before = 2 * (Number(id.slice(1)) - 1);
    route.sim.reply("new answer");
    await chat.edit(id, "new question");
    await page.idle();
    expect(route.sent()).toEqual([
      ...outline(readChat(longChat(TURNS))).slice(0, before),
      "new question",
    ]);
    expect(chat.messages.at(-2)!.siblingIds).toHaveLength(2);

    const reloaded = await open();
    await reloaded.chat.loadOlder();
    expect(reloaded.shown().slice(-2)).toEqual(["new question", "new answer"]);
    expect(reloaded.chat.messages.at(-2)!.siblingIds).toEqual(chat.messages.at(-2)!.siblingIds);
    chat.switchBranch(id);
    expect(shown().at(-1)).toBe("a1000");
  });

  test("regenerates the first reply that is loaded", async () => {
    const { open, route } = await summarized();
    const { chat } = await open();
    const { id } = chat.messages.find(({ role }) => role === "assistant")!;
    await chat.regenerate(id);
    expect([route.sent()[0], route.sent().at(-1)]).toEqual(["q1", id.replace("a", "q")]);
    expect(chat.messages.at(-1)!.siblingIds).toEqual([id, chat.messageIds.at(-1)]);
  });

  test("opens on a branch from long ago, with its alternatives", async () => {
    const fork = question("other", "other q3", { at: 5000, parentId: "a2" });
    const { open } = await saved([...longChat(TURNS), fork]);
    const { chat, shown } = await open();
    expect(shown().slice(-2)).toEqual(["a2", "other q3"]);
    expect(chat.messages.at(-1)!.siblingIds).toEqual(["q3", "other"]);
  });

  test("finds the other versions of an edited first question", async () => {
    const { open } = await saved([...longChat(TURNS), question("other", "other q1", { at: 5000 })]);
    const { chat, shown } = await open();
    expect([shown(), chat.hasOlder]).toEqual([["other q1"], true]);
    await chat.loadOlder();
    expect([chat.messages[0]!.siblingIds, chat.hasOlder]).toEqual([["q1", "other"], false]);
  });

  test("opens on a short branch that was turned to last", async () => {
    const [q1, a1, ...rest] = longChat(TURNS);
    const short = question("short", "short", { at: 2.5, parentId: "a1" });
    const turnedTo = record("shown", "s", { at: 5000, targetId: "short" });
    const { open } = await saved([q1, a1, short, ...rest, turnedTo]);
    expect((await open()).shown()).toEqual(["q1", "a1", "short"]);
  });

  test("follows another page to a branch from long ago", async () => {
    const { open, route } = await summarized();
    const [one, two] = [await open(), await open()];
    while (one.chat.hasOlder) await one.chat.loadOlder();
    route.sim.reply("new answer");
    await one.chat.edit("q2", "new question");
    await one.idle();
    await two.chat.refresh();
    await two.idle();
    expect(two.shown().slice(-2)).toEqual(["new question", "new answer"]);
    await two.turns(3);
    expect(route.sent()).toEqual(["q1", "a1", "new question", "new answer", "q3"]);
  });

  test("exports all of it, and takes no import", async () => {
    const { open } = await saved();
    const { chat } = await open();
    const exported = await chat.exportChat();
    const copy = openPage(createRoute(), { id: "copy" });
    await copy.chat.importChat(exported);
    expect(copy.shown()).toEqual(outline(readChat(longChat(TURNS))));
    const again = await open();
    await again.chat.importChat(exported);
    expect(again.chat.error?.message).toBe("Import into an empty chat.");
  });

  test("mixes in nothing of a chat that has taken its id", async () => {
    const { open, storage } = await saved();
    // A page that has heard of no deletion.
    const route = storage.route && { ...storage.route, watch() {} };
    const { chat, shown } = await open({ storage: { ...storage, name: "deaf", route } });
    await storage.delete(key);
    await storage.append(key, [question("fresh")]);
    await chat.loadOlder();
    expect([shown(), chat.hasOlder]).toEqual([["fresh"], false]);
  });
});

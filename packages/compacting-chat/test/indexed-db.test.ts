import "fake-indexeddb/auto";
import { indexedDbStorage } from "compacting-chat/storage";
import { openDB } from "idb";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openPage } from "./support/page.ts";
import { longChat, question, record } from "./support/records.ts";
import { createRoute, delta } from "./support/route.ts";

const chat = { id: "chat" };
const newStorage = () => indexedDbStorage({ name: crypto.randomUUID() });
const ids = (records) => records.map(({ id }) => id);

describe("reading", () => {
  test("pages hold every record once, and the usage of those before them", async () => {
    const storage = newStorage();
    const records = longChat(800);
    await storage.append(chat, records.slice(0, 900));
    await storage.append(chat, records.slice(700));

    const pages = [await storage.read(chat, {})];
    while (pages[0]!.older)
      pages.unshift(await storage.read(chat, { before: pages[0]!.older.cursor }));
    expect(pages.map((page) => page.records.length)).toEqual([100, 750, 750]);
    expect(pages.flatMap((page) => page.records)).toEqual(records);
    expect(pages.map(({ older }) => older?.usage.outputTokens)).toEqual([undefined, 50, 425]);
    expect(await storage.load(chat)).toEqual(records);
  });

  test("a page of large files is short", async () => {
    const storage = newStorage();
    await storage.append(
      chat,
      ["a", "b", "c"].map((id) => question(id, "x".repeat(5e6))),
    );
    expect(ids((await storage.read(chat, {})).records)).toEqual(["b", "c"]);
  });

  test("catching up reads what is new and no more", async () => {
    const storage = newStorage();
    await storage.append(chat, [question("a")]);
    const { cursor } = await storage.read(chat, {});
    await storage.append(chat, [question("a"), question("b")], cursor);
    const page = await storage.read(chat, { after: cursor });
    expect(ids(page.records)).toEqual(["b"]);
    expect((await storage.read(chat, { after: page.cursor })).records).toEqual([]);
  });

  test("the newest page has the queued messages that are still open", async () => {
    const storage = newStorage();
    const queued = (messageId) =>
      record("queued", `queued:${messageId}`, { messageId, content: [] });
    await storage.append(chat, ["open", "q1", "cancelled"].map(queued));
    await storage.append(chat, [
      record("unqueued", "unqueued:cancelled", { targetId: "cancelled" }),
    ]);
    await storage.append(chat, longChat(400));
    const { records } = await storage.read(chat, {});
    expect(ids(records).filter((id) => id.includes("queued"))).toEqual(["queued:open"]);
  });

  test("drafts fill no page, and go when their run is over", async () => {
    const storage = newStorage();
    const draft = (runId, n) => record("draft", `${runId}.${n}`, { runId });
    const drafts = Array.from({ length: 800 }, (_, n) => draft("a1", n));
    const [q1, a1] = longChat(1);
    await storage.append(chat, [q1, ...drafts, draft("failed", 0), draft("open", 0)]);
    expect((await storage.read(chat, {})).older).toBeUndefined();

    await storage.append(chat, [a1, record("ended", "ended:failed", { targetId: "failed" })]);
    await storage.append(chat, [draft("a1", "late")]);
    expect(ids(await storage.load(chat))).toEqual(["q1", "open.0", "a1", "ended:failed"]);
  });
});

describe("a deletion", () => {
  test("refuses a late write, and leaves the id free for a new chat", async () => {
    const storage = newStorage();
    const { cursor } = await storage.read(chat, {});
    await storage.append(chat, [question("old")], cursor);
    const [, late] = await Promise.allSettled([
      storage.delete(chat),
      storage.append(chat, [question("late")], cursor),
    ]);
    expect(late).toMatchObject({ reason: { code: "chat-deleted" } });
    expect([await storage.load(chat), await storage.list()]).toEqual([[], []]);

    const page = await storage.read(chat, { after: cursor });
    expect(page.wasDeleted).toBe(true);
    await storage.append(chat, [question("new")], page.cursor);
    expect(await storage.list()).toMatchObject([{ title: "new" }]);
    expect(await storage.search("old")).toEqual([]);
  });

  test("holds when the reply ends before the page hears of it", async () => {
    const route = createRoute();
    const storage = newStorage();
    // Another name, so that no announcement reaches the page.
    const page = openPage(route, { storage: { ...storage, name: "deaf" } });
    const reply = route.sim.reply({ content: ["A long answer."], hold: delta("text_delta") });
    const sent = page.chat.sendMessage("q1");
    await reply.held;
    await page.chat.flush();
    await storage.delete(chat);
    reply.release();
    await sent;
    await page.idle();
    expect([page.shown(), await storage.load(chat)]).toEqual([[], []]);

    await page.turns(2);
    expect(await storage.list()).toMatchObject([{ title: "q2" }]);
  });
});

describe("the list", () => {
  test("pages through chats that changed in the same millisecond", async () => {
    vi.setSystemTime(1000);
    onTestFinished(() => void vi.useRealTimers());
    const storage = newStorage();
    for (const id of ["a", "b", "c"]) await storage.append({ id }, [question(id)]);
    await storage.append({ id: "no question" }, [record("switch", "s", { status: "pending" })]);
    vi.setSystemTime(2000);
    await storage.append({ id: "a" }, [question("more")]);

    const first = await storage.list(undefined, { limit: 2 });
    expect(first).toEqual([
      { id: "a", title: "a", createdAt: 1000, updatedAt: 2000 },
      { id: "c", title: "c", createdAt: 1000, updatedAt: 1000 },
    ]);
    expect(ids(await storage.list(undefined, { after: first[1] }))).toEqual(["b"]);
  });

  test("has every chat when no page is asked for", async () => {
    const storage = newStorage();
    for (let n = 0; n < 51; n++) await storage.append({ id: `${n}` }, [question("Soup?")]);
    expect(await storage.list()).toHaveLength(51);
  });

  test("searches the titles and the text of one scope", async () => {
    const storage = newStorage();
    const soup = { id: "soup", scope: "u1" };
    await storage.append(soup, [question("1", "Leek soup?"), question("2", "Add crème fraîche")]);
    await storage.append({ id: "other", scope: "u2" }, [question("1", "Crème brûlée")]);
    await storage.rename(soup, "  Sunday lunch ");
    await storage.rename({ id: "missing", scope: "u1" }, "Sunday");
    await storage.append(soup, [question("3")]);

    const found = async (query) => ids(await storage.search(query, "u1"));
    for (const query of ["FRAICHE creme", "sunday", "leek"])
      expect(await found(query)).toEqual(["soup"]);
    for (const query of ["leek creme", "brulee", " "]) expect(await found(query)).toEqual([]);
    await expect(storage.rename(soup, " ")).rejects.toThrow("The title is empty.");
    expect(await storage.list("u1")).toMatchObject([{ title: "Sunday lunch" }]);
  });
});

describe("a version 1 database", () => {
  async function version1(batches: string[]) {
    const name = crypto.randomUUID();
    const database = await openDB(name, 1, {
      upgrade: (empty) => ["batches", "chats"].forEach((store) => empty.createObjectStore(store)),
    });
    for (const [index, batch] of batches.entries()) {
      await database.put("batches", batch, ['"u1"', "chat", `random${index}`]);
    }
    await database.put("chats", { id: "chat", title: "q1", updatedAt: 7000 }, ['"u1"', "chat"]);
    database.close();
    return indexedDbStorage({ name });
  }
  const key = { id: "chat", scope: "u1" };

  test("is put in order, with each record once and the damaged ones kept", async () => {
    const records = longChat(400);
    const parts = [records.slice(500), records.slice(0, 300), records.slice(200, 500), [{ id: 5 }]];
    const storage = await version1(["[{cut off", ...parts.map((part) => JSON.stringify(part))]);

    expect(await storage.load(key)).toEqual([...records, null, { id: 5 }]);
    expect((await storage.read(key, {})).older!.usage.outputTokens).toBe(26);
    expect(await storage.search("a400", "u1")).toEqual([
      { id: "chat", title: "q1", createdAt: records[0].at, updatedAt: 7000 },
    ]);
  });

  test("is left as it was if the upgrade fails", async () => {
    const storage = await version1([JSON.stringify(longChat(2))]);
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    });
    await expect(storage.load(key)).rejects.toThrow("aborted");
    expect(await storage.load(key)).toEqual(longChat(2));
  });
});

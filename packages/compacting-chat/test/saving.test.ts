import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, delta, words } from "./support/route.ts";
import { drain, gate, memoryStorage } from "./support/store.ts";

afterEach(() => vi.useRealTimers());

const fakeTimers = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
const storedText = (storage) => [...storage.logs.values()].flat().join();

/** The same endpoint, as another device reaches it: with no channel to this one's tabs. */
const fromPhone = (route, storage) => openPage(route, { storage: { ...storage, name: "phone" } });

describe("a page that was left open", () => {
  async function behind(storage = memoryStorage()) {
    const route = createRoute();
    const laptop = openPage(route, { storage });
    await laptop.turns(1);
    await fromPhone(route, storage).turns(2, 3);
    return { route, laptop };
  }

  test("catches up before it sends, and shows the question meanwhile", async () => {
    const { route, laptop } = await behind();
    const sent = laptop.turns(4);
    expect([laptop.shown(), laptop.chat.queue]).toEqual([["q1", "a1", "q4"], []]);
    await sent;
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3", "a3", "q4"]);
  });

  test("follows the other device back to an older branch", async () => {
    const [route, storage] = [createRoute(), memoryStorage()];
    const laptop = openPage(route, { storage });
    await laptop.turns(1);
    await laptop.chat.regenerate().then(laptop.chat.flush);
    const phone = fromPhone(route, storage);
    await phone.idle();
    phone.chat.switchBranch(phone.chat.messages[1]!.siblingIds[0]!);
    await phone.turns(2);
    await laptop.turns(3);
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3"]);
  });

  test("catches up when it is shown again", async () => {
    const { laptop } = await behind();
    document.dispatchEvent(new Event("visibilitychange"));
    await laptop.until(({ messages }) => messages.length === 6);
    expect(laptop.shown().at(-1)).toBe("a3");
  });

  test("reads each record once from a storage with a cursor", async () => {
    const storage = memoryStorage();
    const read: string[] = [];
    const withCursor = {
      ...storage,
      async read(chat, { after }) {
        const all = await storage.load(chat);
        const records = all.slice(Number(after ?? 0));
        read.push(...records.map(({ id }) => id));
        return { records, cursor: String(all.length) };
      },
    };
    const route = createRoute();
    const laptop = openPage(route, { storage: withCursor });
    await laptop.turns(1);
    await fromPhone(route, storage).turns(2);
    await laptop.turns(3, 4);
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3", "a3", "q4"]);
    expect(new Set(read).size).toBe(read.length);
  });

  test("reads a local storage once", async () => {
    const storage = Object.assign(memoryStorage(), { isLocal: true });
    const load = vi.spyOn(storage, "load");
    await openPage(createRoute(), { storage }).turns(1, 2);
    expect(load).toHaveBeenCalledOnce();
  });
});

test("a send that was held by a failed load goes by itself once the chat has loaded", async () => {
  const [route, storage] = [createRoute(), memoryStorage()];
  await openPage(route, { storage }).turns(1);
  fakeTimers();
  let isDown = true;
  const load = (chat) => (isDown ? Promise.reject(new Error("Locked")) : storage.load(chat));
  const page = openPage(route, { storage: { ...storage, name: "phone", load } });
  await page.turns(2);
  expect([page.chat.queue.length, route.replies().length]).toEqual([1, 1]);
  isDown = false;
  await vi.advanceTimersByTimeAsync(10_000);
  await page.until(({ messages, status }) => messages.length === 4 && status === "ready");
  expect(route.sent()).toEqual(["q1", "a1", "q2"]);
});

describe("an endpoint with a limit", () => {
  function limited(limit) {
    const storage = memoryStorage();
    const endpoint = { isDown: false };
    async function append(chat, records) {
      if (endpoint.isDown) throw new Error("the server answered 503");
      if (JSON.stringify(records).length > limit) throw new Error("the server answered 413");
      await storage.append(chat, records);
    }
    const route = createRoute();
    const page = openPage(route, { storage: { ...storage, append } });
    async function reload() {
      const after = fromPhone(route, storage);
      await after.idle();
      return after;
    }
    return { route, page, endpoint, reload };
  }

  test("costs the one record that is over it, which is named", async () => {
    const { route, page, reload } = limited(20_000);
    await page.turns(1);
    route.sim.reply("a2");
    await page.chat.sendMessage({ text: "q2", files: [new File([words(10_000)], "notes.txt")] });
    await page.turns(3, 4);
    expect(page.chat.storageError).toMatchObject({
      message: expect.stringMatching(/"notes\.txt" \(40 KB\) could not be saved.*413/),
      details: { messageId: page.chat.messageIds[2] },
    });
    expect((await reload()).shown()).toEqual(["q1", "a1", "a2", "q3", "a3", "q4", "a4"]);
  });

  test("takes a backlog that has outgrown it, in parts", async () => {
    const { page, endpoint, reload } = limited(3000);
    await page.turns(1);
    endpoint.isDown = true;
    await page.turns(2, 3, 4, 5, 6, 7, 8, 9);
    endpoint.isDown = false;
    await page.chat.flush();
    expect(page.chat.storageError).toBeUndefined();
    expect((await reload()).chat.messages).toHaveLength(18);
  });
});

test.each(["load", "append"])(
  "a %s that never settles times out, and is tried again",
  async (method) => {
    fakeTimers();
    const storage = memoryStorage();
    const hanging = { ...storage, [method]: vi.fn<any>(storage[method]) };
    hanging[method].mockReturnValueOnce(new Promise(() => {}));
    const route = createRoute();
    const page = openPage(route, { storage: hanging });
    route.sim.reply("a1");
    void page.chat.sendMessage("q1");
    await vi.waitUntil(() => hanging[method].mock.calls.length > 0);
    await vi.advanceTimersByTimeAsync(21_000);
    expect(page.events("storage-failed")[0].error.message).toContain("no answer in 20 seconds");
    await vi.advanceTimersByTimeAsync(10_000);
    await page.until(({ messages, status }) => messages.length === 2 && status === "ready");
    await page.chat.flush();
    expect([page.chat.storageError, storedText(storage)]).toEqual([
      undefined,
      expect.stringMatching(/q1.*a1/),
    ]);
  },
);

describe("a chat that is deleted elsewhere", () => {
  async function open(routeOptions = {}, options = {}) {
    const [route, storage] = [createRoute(routeOptions), memoryStorage()];
    const page = openPage(route, { storage, ...options });
    await page.idle();
    return { route, storage, page, remove: () => storage.delete({ id: "chat" }) };
  }

  test("in the middle of its first reply stays gone", async () => {
    const { route, storage, page, remove } = await open();
    const reply = route.sim.reply({ text: "a1", deltaChars: 1, hold: delta("text_delta", 2) });
    const sent = page.chat.sendMessage("q1");
    await page.until(({ status }) => status === "streaming").then(page.chat.flush);
    await remove();
    window.dispatchEvent(new Event("pagehide"));
    reply.release();
    await sent.then(page.chat.flush);
    expect([storedText(storage), page.shown()]).toEqual(["", []]);
  });

  test("gets no summary, and none of it reaches the model again", async () => {
    const { route, storage, page, remove } = await open();
    await page.turns(1, 2, 3);
    const summary = route.sim.summary({ hold: "response" });
    const compacted = page.chat.compact();
    await summary.held.then(page.chat.flush);
    await remove();
    summary.release();
    await compacted.then(page.chat.flush);
    expect(storedText(storage)).toBe("");
    await page.turns(4);
    expect(route.sent()).toEqual(["q4"]);
  });

  test("begins anew with a message that is sent afterwards", async () => {
    const { route, storage, page, remove } = await open();
    await page.turns(1);
    await remove();
    await page.turns(2);
    expect([route.sent(), page.shown()]).toEqual([["q2"], ["q2", "a2"]]);
    expect(storedText(storage)).toMatch(/^(?!.*"q1").*"q2".*"a2"/);
  });

  test("does not run a call that is approved afterwards", async () => {
    const run = vi.fn<() => string>();
    const tools = [{ ...browserTool("order"), run }];
    const { route, storage, page, remove } = await open({ tools, needsApproval: ["order"] });
    route.sim.reply({ content: [call("order")] });
    await page.chat.sendMessage("q1").then(page.chat.flush);
    await remove();
    await page.chat.approve(page.chat.approvals[0]!.id).then(drain);
    expect([run.mock.calls, storedText(storage)]).toEqual([[], ""]);
  });
});

test("an export of more values than a request may hold is imported", async () => {
  const route = createRoute();
  const { chat, turns } = openPage(route);
  await turns(1);
  chat.setMetadata(chat.messageIds[0]!, Array(2_100_000).fill(0));
  const copy = openPage(route, { id: "copy" });
  await copy.chat.importChat(await chat.exportChat());
  expect([copy.chat.error, copy.shown()]).toEqual([undefined, ["q1", "a1"]]);
});

test("a read that keeps failing is not repeated in a loop", async () => {
  const storage = memoryStorage();
  const read = vi.fn<any>(async () => ({ records: [], cursor: "0" }));
  const route = { lock: async () => () => {}, watch() {} };
  const page = openPage(createRoute(), { storage: { ...storage, read, route } });
  await page.idle();
  read.mockRejectedValue(new Error("Down"));
  await page.chat.sendMessage("q1");
  for (let turn = 0; turn < 20; turn++) await drain();
  expect(read.mock.calls.length).toBeLessThan(5);
  expect(page.chat.queue).toHaveLength(1);
});

test("an edit that could not get its lock is sent by retry", async () => {
  const route = createRoute();
  const storage = memoryStorage();
  await openPage(route, { storage }).turns(1);
  const lock = vi.fn<any>(async () => () => {}).mockRejectedValueOnce(new Error("Offline"));
  const page = openPage(route, {
    storage: { ...storage, name: "phone", route: { lock, watch() {} } },
  });
  await page.idle();
  await page.chat.edit(page.chat.messageIds[1]!, "edited");
  expect(page.shown()).toEqual(["q1", "a1"]);
  await page.chat.retry();
  expect(page.shown()).toEqual(["q1", "edited"]);
});

test("a new chat whose first message was refused is not taken for the rest of a deleted one", async () => {
  const [route, storage] = [createRoute(), memoryStorage()];
  const laptop = openPage(route, { storage });
  await laptop.turns(1);
  const append = (chat, records) =>
    JSON.stringify(records).length > 20_000
      ? Promise.reject(new Error("413"))
      : storage.append(chat, records);
  const phone = fromPhone(route, { ...storage, append });
  await phone.chat.clear();
  await phone.chat.sendMessage(words(10_000));
  await phone.turns(2);
  await laptop.chat.refresh();
  expect(storedText(storage)).toContain('"a2"');
});

test("a refused record is uploaded less and less often", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const storage = memoryStorage();
  let refusals = 0;
  const append = (chat, records) =>
    JSON.stringify(records).length > 20_000
      ? (refusals++, Promise.reject(new Error("413")))
      : storage.append(chat, records);
  const { chat } = openPage(createRoute(), { storage: { ...storage, append } });
  await chat.sendMessage(words(10_000)).then(chat.flush);
  refusals = 0;
  await vi.advanceTimersByTimeAsync(600_000);
  // Five rounds, each of which tries the queued message, the sent one and both together.
  expect(refusals).toBe(15);
});

describe("a chat that has not loaded yet", () => {
  test("is exported and searched whole, or not at all", async () => {
    const [route, storage] = [createRoute(), memoryStorage()];
    await openPage(route, { storage }).turns(1);
    expect(await fromPhone(route, storage).chat.exportChat()).toContain("a1");

    const { chat, idle } = fromPhone(route, { ...storage, load: () => Promise.reject("Down") });
    await idle();
    await expect(chat.exportChat()).rejects.toMatchObject({ code: "storage-failed" });
    await expect(chat.search("a1")).rejects.toMatchObject({ code: "storage-failed" });
  });
});

test("a send is ignored when catching up brings a message with its id", async () => {
  const [route, storage] = [createRoute(), memoryStorage()];
  const [laptop, phone] = [openPage(route, { storage }), fromPhone(route, storage)];
  await Promise.all([laptop.idle(), phone.idle()]);
  route.sim.reply("a1");
  await laptop.chat.sendMessage({ id: "once", text: "q1" }).then(laptop.chat.flush);
  await phone.chat.sendMessage({ id: "once", text: "q1" });
  expect([phone.shown(), route.replies().length]).toEqual([["q1", "a1"], 1]);
});

test("what another tab announced before a deletion does not come back after it", async () => {
  const [route, storage] = [createRoute(), { ...memoryStorage(), isLocal: true }];
  let reading = Promise.resolve();
  const load = (key) => reading.then(() => storage.load(key));
  const slow = openPage(route, { storage: { ...storage, load } });
  await slow.idle();
  const held = gate();
  reading = held.promise;
  void slow.chat.refresh();

  const other = openPage(route, { storage });
  const witness = openPage(route, { storage });
  await witness.idle();
  await other.turns(1);
  await witness.until(() => witness.shown().includes("a1"));
  const cleared = slow.chat.clear();
  held.open();
  await cleared;
  expect([slow.shown(), storedText(storage)]).toEqual([[], ""]);
});

test("a summary of another branch does not take the place of the one that was asked for", async () => {
  const [route, storage] = [createRoute(), memoryStorage()];
  const turn = gate();
  const locks = {
    request: async (name, ...rest) => {
      if (name.includes("summary") && isWaiting) await turn.promise;
      return rest.at(-1)({});
    },
  };
  let isWaiting = true;
  vi.stubGlobal("navigator", { locks });
  onTestFinished(() => void vi.unstubAllGlobals());
  const laptop = openPage(route, { storage });
  await laptop.turns(1, 2, 3);
  const compacted = laptop.chat.compact();
  await drain();

  isWaiting = false;
  const phone = fromPhone(route, storage);
  await phone.idle();
  await phone.chat.edit(phone.chat.messageIds[0]!, "Another start");
  await phone.turns(4, 5);
  await phone.chat.compact().then(phone.chat.flush);
  await laptop.chat.refresh();
  turn.open();
  await compacted;
  expect(route.summaries()).toHaveLength(2);
});

import "fake-indexeddb/auto";
import { locks } from "node:worker_threads";
import { render } from "@testing-library/react";
import { useCompactingChat } from "compacting-chat";
import { indexedDbStorage } from "compacting-chat/storage";
import { Activity, createElement, useEffect } from "react";
import { afterEach, describe, expect, test, vi } from "vitest";
import { drain, gate, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { png } from "./support/files.ts";
import { createRoute, delta, thinking, words } from "./support/route.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function saved(options = {}) {
  const storage = memoryStorage();
  const tab = setup({ id: "chat", storage, ...options });
  /** The route restarts as well, so there is no run to rejoin. */
  async function reload(more = {}) {
    await drain();
    tab.route.deploy();
    const next = mountChat(tab.route, {
      id: "chat",
      ...options,
      storage: storage.afterReload(),
      ...more,
    });
    await next.loaded();
    await next.until(({ status }) => status === "ready" || status === "error");
    await drain();
    return next;
  }
  return { ...tab, storage, reload };
}

describe("a reload", () => {
  test("sends the request that would have been sent without it", async () => {
    const { chat, route, sim, turns, reload } = saved({
      route: {
        instructions: "Be brief.",
        params: { thinking: { type: "adaptive", display: "summarized" } },
      },
    });
    await turns(1);
    await chat.switchSetup("baker");
    const text = { type: "text", text: "a2", citations: null };
    sim.reply({ content: [thinking("Hmm"), thinking(), { type: "redacted_thinking" }, text] });
    await chat.sendMessage({ text: "q2", files: [png()] });
    await turns(3);
    await chat.regenerate();
    chat.switchBranch(chat.messages[5]!.siblingIds[0]!);

    const after = await reload();
    expect(after.chat.messages).toEqual(chat.messages);
    expect(after.chat).toMatchObject({ setup: "baker", usage: chat.usage, error: undefined });
    await turns(4);
    await after.turns(4);
    const [without, withReload] = route.replies().slice(-2);
    expect(JSON.stringify(withReload.body)).toBe(JSON.stringify(without.body));
    expect(route.faults()).toEqual([]);
  });

  test("keeps blocks and fields that it does not know", async () => {
    const { chat, sim, reload } = saved();
    const content = [
      { type: "hologram", depth: 3 },
      { type: "text", text: "a1", mood: "calm" },
    ];
    sim.reply({ content });
    await chat.sendMessage("q1");
    expect((await reload()).chat.messages[1]!.content).toEqual(content);
  });

  test("mid-reply keeps the question and the queue, and offers a retry", async () => {
    const { chat, sim, reload, until } = saved();
    sim.reply({ hold: delta("text_delta", 2) });
    void chat.sendMessage("q1");
    await until(({ status }) => status === "streaming");
    void chat.sendMessage("q2");
    const after = await reload();
    expect(after.shown()).toEqual(["q1"]);
    expect(after.chat).toMatchObject({
      error: { code: "interrupted", retryable: true },
      queue: [{}],
    });
    sim.reply("a1");
    sim.reply("a2");
    await after.chat.retry();
    expect(after.shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test.each(["by hand", "by size"])("starts again a compaction begun %s", async (how) => {
    const { chat, sim, turns, reload } = saved({ compaction: { atTokens: 1000 } });
    const summary = sim.summary({ hold: "response" });
    await turns(1, 2);
    sim.reply(how === "by size" ? words(1000) : "a3");
    await chat.sendMessage("q3");
    void chat.compact();
    await summary.held;
    const after = await reload();
    await after.settled();
    expect(after.events("compaction-applied")).toHaveLength(1);
  });

  test("shows stored messages in place of initial ones", async () => {
    const { turns, reload, storage, loaded } = saved({
      initialMessages: [{ role: "assistant", content: "Hello" }],
    });
    await loaded();
    expect(storage.appends).toEqual([]);
    await turns(1);
    const after = await reload({ initialMessages: [{ role: "assistant", content: "Hi" }] });
    expect(after.shown()).toEqual(["Hello", "q1", "a1"]);
  });

  test("mid-reply offers a retry, though the page repeats its opening send", async () => {
    const { chat, sim, route, storage } = saved();
    const opening = { id: "opening", text: "q1" };
    const reply = sim.reply({ hold: "response" });
    void chat.sendMessage(opening);
    await reply.held.then(drain);
    route.deploy();
    const next = mountChat(route, { id: "chat", storage: storage.afterReload() });
    await next.chat.sendMessage(opening).then(drain);
    chat.stop();
    expect([next.shown(), next.chat.error?.code]).toEqual([["q1"], "interrupted"]);
  });

  test("keeps messages whose ids were numbers, or whose setup was null", async () => {
    const initialMessages = [
      { id: 1, role: "user", content: "q0" },
      { id: 2, role: "assistant", content: "a0" },
    ];
    const { chat, sim, loaded, reload } = saved({ initialMessages, initialSetup: null });
    await loaded();
    sim.reply("a1");
    await chat.sendMessage({ text: "q1", id: 3 as any });
    await chat.switchSetup("cook");
    await chat.switchSetup(null as any);
    const after = await reload({ initialMessages: [] });
    expect(after.shown()).toEqual(["q0", "a0", "q1", "a1"]);
    expect(after.chat).toMatchObject({ storageError: undefined, setup: undefined });
  });
});

describe("writing", () => {
  test("happens when a record is final, never per token or twice", async () => {
    const { chat, sim, storage, loaded } = saved();
    await loaded();
    sim.reply({ text: words(500), deltaChars: 1 });
    await chat.sendMessage("q1");
    await drain();
    expect(storage.appends.map((batch) => batch.map(({ kind }) => kind))).toEqual([
      ["user", "run"],
      ["reply"],
    ]);
  });

  test("waits for loading, and a send made meanwhile follows the stored chat", async () => {
    const { route, storage, turns } = saved();
    await turns(1);
    await drain();
    const slow = storage.afterReload();
    const [loading, { load }] = [gate(), slow];
    slow.load = (chat) => loading.promise.then(() => load(chat));
    const after = mountChat(route, { id: "chat", storage: slow });
    const turn = after.turns(2);
    await drain();
    expect([after.chat.isHydrating, slow.appends]).toEqual([true, []]);
    loading.open();
    await turn;
    expect(route.sent()).toEqual(["q1", "a1", "q2"]);
  });

  test("to a full disk is reported, and catches up later by itself", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { chat, storage, turns, reload, events } = saved();
    await turns(1);
    await drain();
    const { append } = storage;
    storage.append = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
    await turns(2);
    expect(chat).toMatchObject({ status: "ready", storageError: { code: "storage-failed" } });
    expect(events("storage-failed")).toHaveLength(1);
    expect((await reload()).shown()).toEqual(["q1", "a1"]);

    storage.append = append;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(chat.storageError).toBeUndefined();
    expect((await reload()).shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test("after a failed read overwrites nothing, and holds a send until the chat has loaded", async () => {
    const { route, storage, turns } = saved();
    await turns(1);
    await drain();
    const broken = storage.afterReload();
    const { load } = broken;
    broken.load = () => Promise.reject(new Error("Locked"));
    const after = mountChat(route, { id: "chat", storage: broken });
    await after.turns(2);
    expect(after.chat.storageError?.message).toContain("Locked");
    expect([broken.appends, route.replies().length, after.chat.queue.length]).toEqual([[], 1, 1]);

    broken.load = load;
    await after.turns(3);
    await drain();
    expect(after.chat.storageError).toBeUndefined();
    expect([...broken.logs.values()][0]!.join()).toMatch(/q1.*a1.*q2.*a2.*q3.*a3/);
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3"]);
  });

  test("leaves a chat from a newer version alone", async () => {
    const storage = memoryStorage();
    await storage.append({ id: "chat" }, [{ v: 2, id: "x", kind: "user" }]);
    const { chat, route } = setup({ id: "chat", storage });
    await chat.sendMessage("q1");
    await drain();
    expect([chat.error?.code, chat.storageError?.code]).toEqual(["newer-format", "newer-format"]);
    expect(chat.queue).toHaveLength(1);
    expect([storage.appends.length, route.posts.length]).toEqual([1, 0]);
  });

  test("a damaged record is reported, and the rest opens", async () => {
    const { storage, turns, reload } = saved();
    await turns(1, 2);
    await drain();
    for (const log of storage.logs.values())
      log[log.findIndex((record) => record.includes('"a1"'))] = "{}";
    const after = await reload();
    expect(after.shown()).toEqual(["q1", "q2", "a2"]);
    expect(after.chat.storageError?.code).toBe("invalid-data");
  });

  test("stays with its storage when the hook is given another", async () => {
    const { hook, loaded, turns, reload } = saved();
    await loaded();
    await turns(1);
    hook.rerender({ id: "chat", storage: memoryStorage() });
    await turns(2);
    expect((await reload()).shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test("goes to the newest object of one storage", async () => {
    const { hook, storage, loaded, turns } = saved();
    await loaded();
    const newest = memoryStorage();
    newest.name = storage.name;
    hook.rerender({ id: "chat", storage: newest });
    await turns(1).then(drain);
    expect([storage.appends.length, newest.appends.flat().length]).toEqual([0, 3]);
  });

  async function signInMidReply(storage) {
    const tab = setup({ id: "chat", scope: "one", storage });
    await tab.loaded();
    const reply = tab.sim.reply({ text: "a1", hold: "response" });
    const sent = tab.chat.sendMessage("q1");
    await reply.held;
    tab.hook.rerender({ id: "chat", scope: "two", storage });
    await drain();
    reply.release();
    await sent.then(drain);
    return tab;
  }

  test("to a server waits while another user is signed in", async () => {
    const storage = memoryStorage();
    const { hook } = await signInMidReply(storage);
    const kinds = () => storage.appends.flat().map(({ kind }) => kind);
    expect(kinds()).toEqual(["user", "run"]);
    hook.rerender({ id: "chat", scope: "one", storage });
    await drain();
    expect(kinds()).toEqual(["user", "run", "reply"]);
  });

  test("to IndexedDB goes on after a change of user", async () => {
    const storage = indexedDbStorage({ name: "two-users" });
    await signInMidReply(storage);
    await expect.poll(() => storage.load({ id: "chat", scope: "one" })).toHaveLength(3);
  });
});

describe("a hook", () => {
  test("that gets its storage late saves the turns from before", async () => {
    const storage = memoryStorage();
    const { chat, hook, route, turns } = setup({ id: "chat" });
    await turns(1);
    hook.rerender({ id: "chat", storage });
    await turns(2).then(chat.flush);
    const after = mountChat(route, { id: "chat", storage: storage.afterReload() });
    await after.loaded();
    expect(after.shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test("that was hidden catches up when it is shown", async () => {
    const [route, storage] = [createRoute(), { ...memoryStorage(), isLocal: true }];
    let chat;
    function Page() {
      const { store } = useCompactingChat({ id: "hidden", storage, fetch: route.fetch });
      useEffect(() => void (chat = store), [store]);
      return null;
    }
    const page = (mode) => createElement(Activity, { mode } as any, createElement(Page));
    const { rerender } = render(page("visible"));
    await chat.getState().sendMessage("q1").then(chat.getState().flush);
    rerender(page("hidden"));
    await drain();
    const other = mountChat(route, { id: "hidden", storage });
    await other.turns(2).then(other.chat.flush).then(drain);
    rerender(page("visible"));
    await expect.poll(() => chat.getState().messages).toHaveLength(4);
  });
});

describe("indexedDbStorage", () => {
  test("keeps scopes apart, lists chats and deletes one that is open", async () => {
    const route = createRoute();
    const storage = indexedDbStorage({ name: "sidebar" });
    const open = (id, scope) => mountChat(route, { id, scope, storage });
    const [soup, cake, other] = [open("soup", "u1"), open("cake", "u1"), open("soup", "u2")];
    await soup.turns(1);
    await cake.turns(2);
    await other.turns(3);
    await vi.waitUntil(async () =>
      JSON.stringify(await storage.load({ id: "soup", scope: "u2" })).includes("a3"),
    );
    const listed = await storage.list("u1");
    expect(listed.map(({ id, title }) => `${id}: ${title}`).sort()).toEqual([
      "cake: q2",
      "soup: q1",
    ]);
    expect(await storage.list()).toEqual([]);

    await storage.delete({ id: "soup", scope: "u1" });
    await soup.until(({ messages }) => messages.length === 0);
    expect(await storage.list("u1")).toMatchObject([{ id: "cake" }]);
    const reopened = open("soup", "u2");
    await reopened.loaded();
    expect(reopened.shown()).toEqual(["q3", "a3"]);
    await reopened.chat.clear();
    expect(await storage.list("u2")).toEqual([]);
  });

  test("keeps a message that is sent right after clear", async () => {
    const storage = indexedDbStorage({ name: "cleared" });
    const { chat, turns, shown } = setup({ id: "chat", storage });
    await turns(1);
    await chat.clear();
    await turns(2).then(drain);
    expect(shown()).toEqual(["q2", "a2"]);
  });
});

describe("two tabs", () => {
  async function twoTabs(options = {}) {
    const route = createRoute();
    const shared = { id: "chat", storage: memoryStorage(), ...options };
    const [a, b] = [mountChat(route, shared), mountChat(route, shared)];
    await Promise.all([a.loaded(), b.loaded()]);
    return { route, sim: route.sim, a, b };
  }

  test("take turns, see each other's messages and pay for one summary", async () => {
    vi.stubGlobal("navigator", { locks });
    const { route, sim, a, b } = await twoTabs();
    await a.turns(1, 2, 3);
    await b.until(({ messages }) => messages.length === 6);
    const summary = sim.summary({ hold: "response" });
    const compactions = [a.chat.compact()];
    await summary.held;
    compactions.push(b.chat.compact());

    const reply = sim.reply({ text: "a4", hold: "response" });
    const fromA = a.chat.sendMessage("q4");
    await reply.held;
    const fromB = b.turns(5);
    await b.until(({ queue }) => queue.length === 1);
    summary.release();
    await Promise.all(compactions);
    reply.release();
    await Promise.all([fromA, fromB]);
    await a.until(({ messages, status }) => messages.length === 10 && status === "ready");

    expect(a.shown().slice(6)).toEqual(["q4", "a4", "q5", "a5"]);
    expect(b.chat.messageIds).toEqual(a.chat.messageIds);
    expect([route.replies().length, route.summaries().length]).toEqual([5, 1]);
    expect(route.faults()).toEqual([]);
  });

  test("the one that waits goes on when the other lets go", async () => {
    vi.stubGlobal("navigator", { locks });
    const { sim, a, b } = await twoTabs();
    const reply = sim.reply({ hold: "response" });
    void a.chat.sendMessage("q1");
    await reply.held;
    const fromB = b.turns(2);
    await b.until(({ queue }) => queue.length === 1);
    a.chat.stop();
    await fromB;
    expect(b.shown()).toEqual(["q1", "q2", "a2"]);
  });

  test("with no Web Locks, sends at once make two branches", async () => {
    const { route, a, b } = await twoTabs();
    await Promise.all([a.turns(1), b.turns(2)]);
    await a.until(({ messages }) => messages[0].siblingIds.length === 2);
    await a.turns(3);
    expect(route.sent()).toEqual(["q1", expect.any(String), "q3"]);
    expect(route.faults()).toEqual([]);
  });

  test("the idle one follows the other onto a new branch", async () => {
    const { sim, a, b } = await twoTabs();
    await a.turns(1);
    await b.until(({ messages }) => messages.length === 2);
    sim.reply("another a1");
    await a.chat.regenerate();
    await b.until(({ messages }) => messages[1].siblingIds.length === 2);
    expect(b.shown()).toEqual(["q1", "another a1"]);
  });

  test("sends that wait for the other keep their order", async () => {
    vi.stubGlobal("navigator", { locks });
    const { sim, a, b } = await twoTabs();
    const reply = sim.reply({ hold: "response" });
    void a.chat.sendMessage("q1");
    await reply.held;
    const sends = ["q2", "q3"].map((text) => b.chat.sendMessage(text));
    await b.until(({ queue }) => queue.length === 2);
    expect(b.chat.queue).toMatchObject([
      { content: [{ text: "q2" }] },
      { content: [{ text: "q3" }] },
    ]);
    reply.release();
    await Promise.all(sends);
  });
});

describe("export and import", () => {
  test("carry branches and summaries to another chat", async () => {
    const { chat, route, turns } = setup();
    await turns(1, 2);
    await chat.regenerate();
    await chat.compact({ keepTurns: 1 });
    const storage = memoryStorage();
    const copy = mountChat(route, { id: "copy", storage });
    await copy.chat.importChat(new File(["\ufeff", chat.exportChat(), "\r\n"], "chat.json"));
    const reloaded = mountChat(route, { id: "copy", storage: storage.afterReload() });
    await reloaded.loaded();
    expect(reloaded.chat.messages).toEqual(chat.messages);
    await reloaded.turns(3);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.faults()).toEqual([]);
  });

  test.each([
    ["{", "not usable JSON"],
    ["[]", "not an exported chat"],
    ["[".repeat(100_000), "levels deep"],
    ['{"format":"compacting-chat","records":[{"v":1}]}', "damaged"],
    ['{"format":"compacting-chat","records":[{"v":9}]}', "newer version"],
    ['{"format":"compacting-chat","records":[]}', "empty chat"],
  ])("refuse file %$ with its cause, and change nothing", async (json, cause) => {
    const { chat, turns, shown } = setup();
    await turns(1);
    await chat.importChat(json);
    expect(chat.error?.message).toContain(cause);
    expect(shown()).toEqual(["q1", "a1"]);
  });
});

import { afterEach, describe, expect, test, vi } from "vitest";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, delta, thinking, words } from "./support/route.ts";
import { slowTool } from "./support/runs.ts";
import { drain, memoryStorage } from "./support/store.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const fakeTimers = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
const local = () => Object.assign(memoryStorage(), { isLocal: true });

/** A page that shows "Half", of a reply that is held before " done". */
async function midReply(route, options = {}) {
  const page = openPage(route, options);
  const content = [thinking("Hm"), "Half done"];
  const reply = route.sim.reply({ content, deltaChars: 4, hold: delta("text_delta", 2) });
  const sent = page.chat.sendMessage("q1");
  await page.until(() => page.shown()[1] === "Half");
  return { ...page, reply, sent };
}

function hidePage() {
  window.dispatchEvent(new Event("pagehide"));
}

describe("a reply", () => {
  test("goes on over a dropped connection, for one model call", async () => {
    const route = createRoute();
    const { chat, shown, reply, sent, cutConnections, events } = await midReply(route);
    cutConnections();
    await vi.waitUntil(() => route.posts.length === 2);
    reply.release();
    await sent;
    expect([shown(), chat.error, events("retrying")]).toEqual([["q1", "Half done"], undefined, []]);
    expect(route.replies()).toHaveLength(1);
  });

  test("goes on after a reload under the same id, and its thinking holds", async () => {
    const [route, storage] = [createRoute({ instructions: "Be brief." }), local()];
    const before = await midReply(route, { storage });
    const ids = before.chat.messageIds;
    await before.chat.flush();
    before.close();
    const onFinish = vi.fn<() => void>();
    const after = openPage(route, { storage, onFinish });
    await after.until(() => after.shown()[1] === "Half");
    expect(after.chat).toMatchObject({ status: "streaming", messageIds: ids });
    before.reply.release();
    await after.idle();
    expect([after.shown(), route.replies().length]).toEqual([["q1", "Half done"], 1]);
    expect(onFinish).toHaveBeenCalledOnce();
    await after.turns(2);
    expect(route.faults()).toEqual([]);
  });

  test("whose route has restarted keeps its text, with a retry after every reload", async () => {
    const [route, storage] = [createRoute({ instructions: "Be brief." }), local()];
    const before = await midReply(route, { storage });
    hidePage();
    await before.chat.flush();
    before.close();
    route.deploy();
    for (const _ of ["one reload", "another"]) {
      const after = openPage(route, { storage });
      await after.idle();
      await after.chat.flush();
      expect([after.shown(), after.chat.error?.code]).toEqual([["q1", "Half"], "interrupted"]);
      after.close();
    }
    const last = openPage(route, { storage });
    await last.turns(2);
    expect(route.sent()).toEqual(["q1", "system: Be brief.", "Half", "q2"]);
    expect([route.replies().length, route.faults()]).toEqual([2, []]);
  });

  test("is saved about once a second, each part once", async () => {
    fakeTimers();
    const storage = local();
    const route = createRoute();
    let stream!: ReadableStreamDefaultController;
    const body = new ReadableStream({ start: (controller) => (stream = controller) });
    const headers = { "content-type": "text/event-stream" };
    const page = openPage(route, { storage, fetch: async () => new Response(body, { headers }) });
    const emit = (event) => stream.enqueue(Buffer.from(`data: ${JSON.stringify(event)}\n\n`));
    void page.chat.sendMessage("q1");
    emit({ type: "open", block: { type: "text", text: "" } });
    for (let tenth = 0; tenth < 50; tenth++) {
      emit({ type: "delta", text: words(100) });
      await drain();
      await vi.advanceTimersByTimeAsync(100);
    }
    const drafts = storage.appends.flat().filter(({ kind }) => kind === "draft");
    expect(drafts.map(({ patch }) => patch.open.text.length)).toEqual(Array(5).fill(4000));
  });

  test("that cannot be reached stays on screen, and goes on once the page is online", async () => {
    const route = createRoute();
    let isDown = false;
    const fetch = (url, init) =>
      isDown ? Promise.reject(new TypeError()) : route.fetch(url, init);
    const { chat, shown, reply, sent, cutConnections, until } = await midReply(route, { fetch });
    const onLine = vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
    isDown = true;
    cutConnections();
    await sent;
    expect([shown(), chat.error?.code]).toEqual([["q1", "Half"], "offline"]);

    isDown = false;
    onLine.mockReturnValue(true);
    window.dispatchEvent(new Event("online"));
    reply.release();
    await until(({ status }) => status === "ready");
    expect([shown(), route.replies().length]).toEqual([["q1", "Half done"], 1]);
  });

  test("whose post got no answer is posted again under its id", async () => {
    const route = createRoute();
    const fetch = async (url, init) => {
      const response = await route.fetch(url, init);
      if (route.posts.length === 1)
        return new Response("Bad gateway", { status: 502, headers: { "retry-after": "0" } });
      return response;
    };
    const { turns, shown } = openPage(route, { fetch });
    await turns(1);
    expect([shown(), route.posts.length, route.replies().length]).toEqual([["q1", "a1"], 2, 1]);
  });

  test("that regenerates an old one is rejoined on its own branch", async () => {
    const [route, storage] = [createRoute(), local()];
    const before = openPage(route, { storage });
    await before.turns(1, 2);
    const reply = route.sim.reply({ text: "b1", hold: "response" });
    void before.chat.regenerate(before.chat.messageIds[1]);
    await reply.held.then(before.chat.flush);
    before.close();
    const after = openPage(route, { storage });
    await after.until(({ status }) => status === "submitted");
    reply.release();
    await after.idle();
    expect([after.shown(), route.replies().length]).toEqual([["q1", "b1"], 3]);
  });
});

test("a summary is bought once, however often the page is loaded", async () => {
  const [route, storage] = [createRoute(), local()];
  let page = openPage(route, { storage });
  await page.turns(1, 2, 3);
  const summary = route.sim.summary({ hold: "response" });
  void page.chat.compact();
  await summary.held.then(page.chat.flush);
  for (const _ of [1, 2, 3]) {
    page.close();
    page = openPage(route, { storage });
    await page.until(({ compaction }) => compaction.status === "running");
  }
  summary.release();
  await page.until(({ compaction }) => compaction.throughId);
  await page.turns(4);
  expect([route.summaries().length, route.sent()[0]]).toEqual([1, "[compaction]"]);
});

describe("a server tool", () => {
  async function running(storage) {
    const { tool, calls } = slowTool();
    const route = createRoute({ tools: [tool, browserTool("look")] });
    const page = openPage(route, { storage });
    route.sim.reply({ content: [thinking(), call("order")] });
    void page.chat.sendMessage("q1");
    await vi.waitUntil(() => calls.length > 0);
    return { route, page, calls };
  }
  const statusesIn = ({ chat }) =>
    Object.values<any>(chat.messages[1].toolCalls).map(({ status }) => status);

  test("runs on through a reload, and its turn is finished by the new page", async () => {
    const storage = local();
    const { route, page, calls } = await running(storage);
    page.close();
    const after = openPage(route, { storage });
    await after.until(({ status }) => status === "submitted");
    expect(statusesIn(after)).toEqual(["running"]);
    route.sim.reply("a1");
    calls[0].finish("Ordered");
    await after.idle();
    expect([calls.length, calls[0].signal.aborted, statusesIn(after)]).toEqual([
      1,
      false,
      ["done"],
    ]);
    expect(after.shown().at(-1)).toBe("a1");
  });

  test("that the route has forgotten is unknown, not failed", async () => {
    const storage = local();
    const { route, page, calls } = await running(storage);
    page.close();
    route.deploy();
    const after = openPage(route, { storage });
    await after.idle();
    const [result] = Object.values(after.chat.messages[1]!.toolResults!);
    expect([calls.length, statusesIn(after)]).toEqual([1, ["unknown"]]);
    expect([result!.isUnknown, result!.isError]).toEqual([true, undefined]);
  });

  test("is aborted by stop", async () => {
    const { page, calls } = await running(undefined);
    page.chat.stop();
    await vi.waitUntil(() => calls[0].signal.aborted);
    expect(statusesIn(page)).toEqual(["unknown"]);
  });

  test("that a second device watches leads to one more reply, not two", async () => {
    const storage = memoryStorage();
    const { route, page, calls } = await running(storage);
    const phone = openPage(route, { storage: { ...storage, name: "phone" } });
    await vi.waitUntil(() => route.posts.at(-1).kind === "rejoin");
    fakeTimers();
    route.sim.reply("a1");
    calls[0].finish("Ordered");
    await page.idle();
    await page.chat.flush();
    await vi.advanceTimersByTimeAsync(2000);
    await phone.idle();
    expect([route.replies().length, phone.shown().at(-1)]).toEqual([2, "a1"]);
  });
});

describe("an approved call runs once", () => {
  async function asking() {
    const run = vi.fn<() => string>(() => "Ordered");
    const route = createRoute({
      tools: [{ ...browserTool("order"), run }],
      needsApproval: ["order"],
    });
    const storage = memoryStorage();
    const trouble = { load: false, answer: false };
    const flaky = {
      ...storage,
      load: (chat) => (trouble.load ? Promise.reject(new Error("Down")) : storage.load(chat)),
      async append(chat, records) {
        await storage.append(chat, records);
        if (trouble.answer) throw new Error("The connection was reset");
      },
    };
    const page = openPage(route, { storage: flaky });
    const ask = async () => {
      route.sim.reply({ content: [call("order")] });
      await page.chat.sendMessage("q1").then(page.chat.flush);
      return page.chat.approvals[0]!.id;
    };
    const other = () => openPage(route, { storage: { ...storage, name: "phone" } });
    return { route, page, run, trouble, ask, other };
  }

  test("when the page cannot read what another device has done", async () => {
    const { route, page, run, trouble, ask, other } = await asking();
    const id = await ask();
    const phone = other();
    await phone.idle();
    await phone.chat.approve(id).then(phone.chat.flush);
    route.deploy();
    trouble.load = true;
    await page.chat.approve(id);
    await page.chat.retry();
    expect([page.chat.error?.code, run.mock.calls.length]).toEqual(["storage-failed", 1]);
  });

  test("when storage keeps the call, and its answer is lost", async () => {
    const { route, page, run, trouble, ask, other } = await asking();
    trouble.answer = true;
    const id = await ask();
    await page.chat.approve(id).then(page.chat.flush);
    page.close();
    route.deploy();
    const after = other();
    await after.idle();
    expect([after.chat.approvals, run.mock.calls]).toEqual([[], []]);
    expect(after.chat.messages[1]!.toolResults![id]!.content).toContain("did not run");
  });
});

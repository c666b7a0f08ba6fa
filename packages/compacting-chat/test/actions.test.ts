import { locks } from "node:worker_threads";
import { afterEach, describe, expect, test, vi } from "vitest";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, delta, failure, thinking } from "./support/route.ts";
import { drain, memoryStorage } from "./support/store.ts";

afterEach(() => vi.unstubAllGlobals());

const local = () => Object.assign(memoryStorage(), { isLocal: true });
const systemOf = (route) => route.replies().at(-1).body.system[0].text;

describe("switchSetup", () => {
  function withPersonas(options = {}) {
    const run = vi.fn<() => string>(() => "Ordered");
    const route = createRoute({
      system: ({ setup = "cook" }) => `You are a ${setup}.`,
      tools: [{ ...browserTool("order"), run }],
      needsApproval: ["order"],
    });
    return { route, run, ...openPage(route, options) };
  }

  test("waits for an open approval, also over a reload", async () => {
    const storage = local();
    const { route, chat, run, close } = withPersonas({ storage });
    route.sim.reply({ content: [thinking(), call("order")] });
    await chat.sendMessage("q1");
    void chat.switchSetup("baker");
    await drain().then(chat.flush);
    close();
    const after = openPage(route, { storage });
    await after.idle();
    expect(after.chat).toMatchObject({
      approvals: [{ name: "order" }],
      pendingSetup: { name: "baker", status: "waiting" },
      setup: undefined,
    });
    await after.chat.approve(after.chat.approvals[0]!.id);
    expect([run.mock.calls.length, systemOf(route)]).toEqual([1, "You are a cook."]);
    expect(after.chat).toMatchObject({ pendingSetup: undefined, setup: "baker" });
  });

  test("that is cut off by a reload goes on, for one summary", async () => {
    const storage = local();
    const { route, chat, turns, close } = withPersonas({ storage });
    await turns(1);
    const summary = route.sim.summary({ hold: "response" });
    void chat.switchSetup("baker");
    await summary.held.then(chat.flush);
    close();
    const after = openPage(route, { storage });
    await after.until(({ pendingSetup }) => pendingSetup?.status === "running");
    summary.release();
    await after.until(({ setup }) => setup === "baker");
    expect(route.summaries()).toHaveLength(1);
  });

  test.each([
    ["retry", "baker"],
    ["sendMessage", undefined],
  ])("that failed is shown, and after %s the setup is %s", async (action, setup) => {
    const { route, chat, turns } = withPersonas();
    await turns(1);
    route.sim.summary({ stopReason: "refusal" });
    expect(await chat.switchSetup("baker")).toBe(false);
    expect(chat.pendingSetup).toEqual({ name: "baker", status: "failed" });
    await chat[action]("q2");
    expect(chat).toMatchObject({ setup, pendingSetup: undefined, error: undefined });
  });

  test("holds when the last reply is regenerated, and when that fails", async () => {
    const { route, chat, turns, shown } = withPersonas();
    await turns(1, 2);
    await chat.switchSetup("baker");
    route.sim.reply(failure(400));
    await chat.regenerate();
    expect([chat.setup, shown().at(-1)]).toEqual(["baker", "a2"]);
    route.sim.reply("b2");
    await chat.retry();
    expect([chat.setup, systemOf(route)]).toEqual(["baker", "You are a baker."]);
    expect([shown().at(-1), chat.messages[3]!.siblingIds.length]).toEqual(["b2", 2]);
    expect(route.faults()).toHaveLength(1);
  });

  test("on an empty chat saves nothing until the first message", async () => {
    const storage = local();
    const { route, chat, turns, idle } = withPersonas({ storage });
    await idle();
    expect(await chat.switchSetup("baker")).toBe(true);
    await chat.flush();
    expect(storage.appends).toEqual([]);
    await turns(1);
    const after = openPage(route, { storage });
    await after.idle();
    expect([systemOf(route), after.chat.setup]).toEqual(["You are a baker.", "baker"]);
  });
});

test.each(["edit", "regenerate"])("%s pauses the queue", async (action) => {
  const route = createRoute();
  const { chat, turns } = openPage(route);
  await turns(1);
  const reply = route.sim.reply({ hold: "response" });
  void chat.sendMessage("q2");
  void chat.sendMessage("a follow-up to q2");
  await reply.held;
  await (action === "edit"
    ? chat.edit(chat.messageIds[0]!, "new")
    : chat.regenerate(chat.messageIds[1]));
  expect([chat.messages.length, chat.queue.length]).toEqual([2, 1]);
});

test("an edit that changes nothing makes no branch", async () => {
  const route = createRoute();
  const { chat, turns } = openPage(route);
  await turns(1);
  await chat.edit(chat.messageIds[0]!, "q1");
  await chat.edit(chat.messageIds[1]!, "a1");
  expect(chat.messages.map(({ siblingIds }) => siblingIds.length)).toEqual([1, 1]);
});

test("a branch remembers which of its inner versions was showing", async () => {
  const route = createRoute();
  const { chat, turns, shown } = openPage(route);
  await turns(1, 2);
  const [first] = chat.messageIds;
  await chat.regenerate();
  chat.switchBranch(chat.messages[3]!.siblingIds[0]!);
  await chat.edit(first!, "new");
  chat.switchBranch(first!);
  expect(shown()).toEqual(["q1", "a1", "q2", "a2"]);
});

test("a refused file leaves a failed turn's error and its retry", async () => {
  const route = createRoute();
  const { chat, shown } = openPage(route);
  route.sim.reply({
    text: "Half done",
    deltaChars: 4,
    fail: { at: delta("text_delta", 2), with: "close" },
  });
  await chat.sendMessage("q1");
  await chat.sendMessage({ files: [new File([], "empty.txt")] });
  expect([chat.error?.retryable, chat.inputError?.code]).toEqual([true, "file-refused"]);
  route.sim.reply("a1");
  await chat.retry();
  expect([shown(), chat.error, chat.inputError]).toEqual([["q1", "a1"], undefined, undefined]);
});

describe("a second tab", () => {
  async function twoTabs() {
    vi.stubGlobal("navigator", { locks });
    const [route, storage] = [createRoute(), local()];
    const [a, b] = [openPage(route, { storage }), openPage(route, { storage })];
    await Promise.all([a.idle(), b.idle()]);
    return { route, a, b };
  }

  test("shows a running turn as running, and can stop it", async () => {
    const { route, a, b } = await twoTabs();
    route.sim.reply({ text: "Half done", deltaChars: 4, hold: delta("text_delta", 2) });
    const sent = a.chat.sendMessage("q1");
    await a.until(() => a.shown()[1] === "Half");
    window.dispatchEvent(new Event("pagehide"));
    await b.until(({ status }) => status === "streaming");
    expect([b.shown(), b.chat.error]).toEqual([["q1", "Half"], undefined]);

    b.chat.stop();
    await sent;
    await b.until(({ messages }) => messages[1].stopReason === "stopped");
    expect([a.chat.status, b.chat.status, b.chat.messageIds]).toEqual([
      "ready",
      "ready",
      a.chat.messageIds,
    ]);
  });

  test("drops an error that the other tab has mended", async () => {
    const { route, a, b } = await twoTabs();
    route.sim.reply(failure(400));
    await b.chat.sendMessage("q1");
    await a.until(({ error }) => error);
    route.sim.reply("a1");
    await a.chat.retry();
    await b.until(({ messages, status }) => messages.length === 2 && status === "ready");
    expect(b.chat.error).toBeUndefined();
  });
});

test("an approval leaves a queue paused that an edit has paused", async () => {
  const route = createRoute({ tools: [browserTool("order")], needsApproval: ["order"] });
  const { chat } = openPage(route);
  const reply = route.sim.reply({ hold: "response" });
  void chat.sendMessage("q1");
  void chat.sendMessage("a follow-up to q1");
  await reply.held;
  route.sim.reply({ content: [call("order")] });
  await chat.edit(chat.messageIds[0]!, "new");
  await chat.approve(chat.approvals[0]!.id);
  expect(chat.queue).toHaveLength(1);
});

test("a subscriber that sends as the chat is cleared sends none of the old messages", async () => {
  const route = createRoute();
  const { chat, turns, until } = openPage(route);
  await turns(1);
  const reply = route.sim.reply({ hold: "response" });
  void chat.sendMessage("q2");
  await reply.held;
  const unsubscribe = chat.store.subscribe(({ status }) => {
    if (status !== "ready") return;
    unsubscribe();
    void chat.sendMessage("next");
  });
  await chat.clear();
  await until(({ status }) => status === "ready");
  expect([route.sent(), chat.messages.length]).toEqual([["next"], 2]);
});

test("stop lets a send pass a file that is never read", async () => {
  const route = createRoute();
  const { chat, turns } = openPage(route, { convertFile: () => new Promise(() => {}) });
  void chat.sendMessage({ files: [new File([new Uint8Array([0, 1, 2])], "plan.docx")] });
  const sent = turns(1);
  chat.stop();
  await sent;
  expect(route.sent()).toEqual(["q1"]);
});

test("regenerating an unknown message leaves the turn running", async () => {
  const route = createRoute();
  const { chat } = openPage(route);
  const reply = route.sim.reply({ hold: "response" });
  void chat.sendMessage("q1");
  await reply.held;
  await chat.regenerate("nope");
  expect([chat.status, chat.inputError?.code]).toEqual(["submitted", "invalid-data"]);
});

test("a reply that cannot reach the route is reported as ended too", async () => {
  const fetch = async () => new Response("", { status: 502, headers: { "retry-after": "0" } });
  const { chat, events } = openPage(createRoute(), { fetch });
  await chat.sendMessage("q1");
  expect([events("reply-started").length, events("reply-ended").length]).toEqual([1, 1]);
});

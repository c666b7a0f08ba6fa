import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { ToolError } from "@anthropic-ai/sdk/lib/tools/ToolError";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { drain, gate, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { browserTool, call, createRoute, delta, thinking, words } from "./support/route.ts";

const declared = { tools: [browserTool("fast"), browserTool("slow")] };

function resultsIn(route) {
  const blocks = route
    .replies()
    .at(-1)
    .body.messages.flatMap(({ content }) => content);
  return blocks.filter(({ type }) => type === "tool_result");
}

function orderTool(run) {
  const inputSchema = z.object({ item: z.string() });
  return betaZodTool({ name: "order", description: "Orders food", inputSchema, run });
}

describe("browser tools", () => {
  test("run side by side, and their results hang on the message that called", async () => {
    const slow = gate();
    const { chat, route, sim, until } = setup({
      route: declared,
      tools: { fast: ({ n }) => ({ double: 2 * n }), slow: () => slow.promise },
    });
    sim.reply({ content: [thinking(), call("slow"), call("fast", { n: 2 })] });
    const turn = chat.sendMessage("q1");
    await until(({ messages }) => messages[1]?.toolResults);
    slow.open("late");
    await turn;

    expect(resultsIn(route).map(({ content }) => content)).toEqual(['{"double":4}', "late"]);
    expect(Object.values(chat.messages[1]!.toolResults!)).toHaveLength(2);
    expect(chat.messages.map(({ role }) => role)).toEqual(["user", "assistant", "assistant"]);
    expect(route.faults()).toEqual([]);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("no oven")), "no oven", true],
    ["returns nothing", () => {}, "(no output)", undefined],
    [
      "returns blocks",
      () => [{ type: "text", text: "hi" }],
      [{ type: "text", text: "hi" }],
      undefined,
    ],
    [
      "returns look-alikes",
      () => [{ type: "image", id: 1 }],
      '[{"type":"image","id":1}]',
      undefined,
    ],
    ["changes its input", (input) => String((input.n = 9)), "9", undefined],
    ["is missing", undefined, 'The tool "fast" is not available.', true],
  ])("one that %s", async (_, fast, content, isError) => {
    const { chat, route, sim, turns } = setup({ route: declared, tools: fast ? { fast } : {} });
    sim.reply({ content: [call("fast", { n: 1 })] });
    await chat.sendMessage("q1");
    await turns(2);
    expect(resultsIn(route)[0].content).toEqual(content);
    expect(resultsIn(route)[0].is_error).toBe(isError);
    expect(chat.messages[1]!.content[0]).toMatchObject({ input: { n: 1 } });
  });

  test("show their input while it streams, and never run on half of it", async () => {
    const fast = vi.fn<() => string>();
    const { chat, route, sim, until, turns } = setup({ route: declared, tools: { fast } });
    const content = ["Saving.", call("fast", { title: "Soup", steps: ["Chop the onions"] })];
    sim.reply({ content, deltaChars: 30, hold: delta("input_json_delta", 3) });
    void chat.sendMessage("q1");
    await until(({ messages }) => messages[1]?.content[1]?.input.steps);
    expect(chat.messages[1]!.content[1]).toMatchObject({
      input: { title: "Soup", steps: ["Chop"] },
    });
    chat.stop();
    await turns(2);
    expect(route.sent()).toEqual(["q1", "Saving.", "q2"]);
    expect(fast).not.toHaveBeenCalled();
  });

  test.each(["stop", "reload"])("after a %s, one has its result and one an error", async (how) => {
    const slow = gate();
    const route = createRoute(declared);
    const storage = memoryStorage();
    const options = {
      id: "chat",
      storage,
      tools: { fast: () => "done", slow: () => slow.promise },
    };
    let tab = mountChat(route, options);
    route.sim.reply({ content: [thinking(), call("fast"), call("slow")] });
    void tab.chat.sendMessage("q1");
    await tab.until(({ messages }) => messages[1]?.toolResults);
    await drain();
    if (how === "reload") tab = mountChat(route, { ...options, storage: storage.afterReload() });
    else {
      tab.chat.stop();
      slow.open("late");
    }
    await tab.turns(2);

    expect(resultsIn(route)).toMatchObject([
      { content: "done" },
      { content: expect.stringContaining("unknown"), is_error: true },
    ]);
    expect(route.faults()).toEqual([]);
  });

  test("a send while one runs goes once, after the result and its reply", async () => {
    const slow = gate();
    const { chat, route, sim, until } = setup({
      route: declared,
      tools: { slow: () => slow.promise },
    });
    sim.reply({ content: [call("slow")] });
    sim.reply("a1");
    void chat.sendMessage("q1");
    await until(({ messages }) => messages[1]?.stopReason);
    const also = chat.sendMessage("also X");
    slow.open("ok");
    await also;
    expect(route.sent()).toEqual(["q1", "[tool_use]", "[tool_result]", "a1", "also X"]);
  });

  test("maxSteps pauses a loop, and retry goes on", async () => {
    const { chat, route, sim } = setup({
      route: declared,
      tools: { fast: () => "ok" },
      maxSteps: 2,
    });
    for (let round = 0; round < 3; round++) sim.reply({ content: [thinking(), call("fast")] });
    await chat.sendMessage("q1");
    expect(chat.error).toMatchObject({ code: "max-steps", retryable: true });
    expect(route.replies()).toHaveLength(2);
    await chat.retry();
    expect(route.replies()).toHaveLength(4);
    expect(chat.status).toBe("ready");
  });

  test("half an emoji in a result does not reach the API", async () => {
    const fast = () => [{ type: "text", text: "ab😀".slice(0, 3) }];
    const { chat, route, sim } = setup({ route: declared, tools: { fast } });
    sim.reply({ content: [call("fast")] });
    await chat.sendMessage("q1");
    expect(route.replies()[1].body.messages[2].content[0].content[0].text).toBe("ab\uFFFD");
  });

  test("a turn is finished when the model adds nothing to a result", async () => {
    const [storage, onFinish] = [memoryStorage(), vi.fn<() => void>()];
    const options = { id: "chat", storage, onFinish, tools: { fast: () => "ok" } };
    const { chat, route, sim } = setup({ route: declared, ...options });
    sim.reply({ content: ["Saving it.", call("fast")] });
    sim.reply({ content: [] });
    await chat.sendMessage("q1");
    await drain();
    const reloaded = mountChat(route, { id: "chat", storage: storage.afterReload() });
    await reloaded.loaded().then(drain);
    expect(onFinish).toHaveBeenCalledOnce();
    expect(reloaded.chat.status).toBe("ready");
  });

  test("do not run once another user has signed in", async () => {
    const tools = { fast: vi.fn<() => string>(() => "The new user's inbox") };
    const { chat, hook, sim } = setup({ route: declared, id: "chat", scope: "one", tools });
    const reply = sim.reply({ content: [call("fast")], hold: "response" });
    const sent = chat.sendMessage("q1");
    await reply.held;
    hook.rerender({ id: "chat", scope: "two", tools });
    reply.release();
    await sent;
    expect(tools.fast).not.toHaveBeenCalled();
  });
});

describe("server tools", () => {
  test("run once, in a request of their own, with the call's id", async () => {
    const run = vi.fn<(input, context) => string>(({ item }) => `Ordered ${item}`);
    const { chat, route, sim } = setup({ route: { tools: [orderTool(run)] } });
    sim.reply({ content: [thinking(), call("order", { item: "leeks" })] });
    await chat.sendMessage("q1");

    expect(route.posts.map(({ kind }) => kind)).toEqual(["reply", "tool", "reply"]);
    expect(resultsIn(route)).toMatchObject([{ content: "Ordered leeks" }]);
    expect(run).toHaveBeenCalledOnce();
    expect(run.mock.calls[0]![1].toolUse.id).toBe(resultsIn(route)[0].tool_use_id);
  });

  test.each([
    [new Error("password=hunter2"), "The tool failed.", ["tool-failed"]],
    [new ToolError("Out of stock."), "Out of stock.", []],
  ])("%s reaches the model as %j", async (error, content, logged) => {
    const run = () => Promise.reject(error);
    const tool = betaTool({ name: "order", description: "", inputSchema: { type: "object" }, run });
    const { chat, route, sim } = setup({ route: { tools: [tool] } });
    sim.reply({ content: [call("order")] });
    await chat.sendMessage("q1");
    expect(resultsIn(route)).toMatchObject([{ content, is_error: true }]);
    expect(route.errors.map(({ code }) => code)).toEqual(logged);
  });

  test("do not run on input that their schema refuses", async () => {
    const run = vi.fn<() => string>();
    const { chat, route, sim } = setup({ route: { tools: [orderTool(run)] } });
    sim.reply({ content: [call("order", { item: 3 })] });
    await chat.sendMessage("q1");
    expect(resultsIn(route)[0].content).toContain("Invalid input");
    expect(run).not.toHaveBeenCalled();
  });

  test("whose answer is lost are rejoined, not run again", async () => {
    const run = vi.fn<() => string>(() => "Ordered");
    const route = createRoute({ tools: [orderTool(run)] });
    const fetch = async (url, init) => {
      const response = await route.fetch(url, init);
      if (route.posts.at(-1).kind !== "tool") return response;
      await response.text();
      throw new TypeError("Failed to fetch");
    };
    const { chat } = mountChat(route, { fetch });
    route.sim.reply({ content: [call("order", { item: "leeks" })] });
    await chat.sendMessage("q1");
    await chat.retry();
    expect(resultsIn(route)[0].content).toBe("Ordered");
    expect(run).toHaveBeenCalledOnce();
  });
});

describe("approvals", () => {
  async function asking(options = {}, needsApproval: any = ["order"]) {
    const run = vi.fn<() => string>(() => "Ordered");
    const tab = setup({ route: { tools: [orderTool(run)], needsApproval }, ...options });
    tab.sim.reply({ content: [thinking(), call("order", { item: "leeks" })] });
    await tab.chat.sendMessage("q1");
    return { ...tab, run, id: tab.chat.approvals[0]!.id };
  }

  test("wait for the person, and run once however often they click", async () => {
    const { chat, route, run, id } = await asking({}, ({ input }) => input.item === "leeks");
    expect(chat).toMatchObject({ status: "ready", approvals: [{ input: { item: "leeks" } }] });
    expect(run).not.toHaveBeenCalled();
    await Promise.all([chat.approve(id), chat.approve(id)]);
    expect(run).toHaveBeenCalledOnce();
    expect(resultsIn(route)).toMatchObject([{ content: "Ordered" }]);
  });

  test("deny gives the model the reason", async () => {
    const { chat, route, run, id } = await asking();
    await chat.deny(id, "Too dear");
    expect(resultsIn(route)[0].content).toContain("Too dear");
    expect(chat.messages[1]!.toolResults![id]!.denied).toBe(true);
    expect(run).not.toHaveBeenCalled();
  });

  test("a send denies them", async () => {
    const { chat, route, run } = await asking();
    await chat.sendMessage("also X");
    expect(route.sent()).toEqual(["q1", "[tool_use]", "[tool_result]", "also X"]);
    expect(chat.approvals).toEqual([]);
    expect(run).not.toHaveBeenCalled();
  });

  test("survive a reload, and do not run again from a page that missed the first run", async () => {
    const storage = memoryStorage();
    const { chat, route, run, id } = await asking({ id: "chat", storage });
    await drain();
    const device = mountChat(route, {
      id: "chat",
      storage: { ...storage, name: "another device" },
    });
    await device.loaded();
    expect(device.chat.error).toBeUndefined();
    await device.chat.approve(id);
    await drain();
    await chat.approve(id);
    expect(run).toHaveBeenCalledOnce();
    expect(chat.messageIds).toEqual(device.chat.messageIds);
  });

  test("do not run when it cannot be saved that they did", async () => {
    const storage = memoryStorage();
    const { chat, route, run, id } = await asking({ id: "chat", storage });
    await drain();
    storage.append = () => Promise.reject(new Error("The disk is full"));
    await chat.approve(id);
    expect(run).not.toHaveBeenCalled();
    expect(resultsIn(route)[0].content).toContain("did not run");
  });

  test("one given offline is kept for a retry", async () => {
    const run = vi.fn<() => string>(() => "Ordered");
    const { chat, sim } = setup({ route: { tools: [orderTool(run)], needsApproval: ["order"] } });
    sim.reply({ content: [call("order", { item: "leeks" })] });
    await chat.sendMessage("q1");
    const onLine = vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
    onTestFinished(() => onLine.mockRestore());
    await chat.approve(chat.approvals[0]!.id);
    expect([chat.error?.code, run.mock.calls]).toEqual(["offline", []]);
    onLine.mockReturnValue(true);
    await chat.retry();
    expect(run).toHaveBeenCalledOnce();
  });

  test.each([null, true, new Event("click")])("deny with the reason %s denies", async (reason) => {
    const { chat, run, id } = await asking();
    await chat.deny(id, reason as any);
    expect(chat.messages[1]!.toolResults![id]!.denied).toBe(true);
    expect(run).not.toHaveBeenCalled();
  });

  test("work with no network while the route answers, as on localhost", async () => {
    const offline = vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
    onTestFinished(() => offline.mockRestore());
    const { chat, run, id } = await asking();
    await chat.approve(id);
    expect(run).toHaveBeenCalledOnce();
  });
});

describe("Anthropic's own tools", () => {
  const search = {
    type: "server_tool_use",
    id: "srvtoolu_1",
    name: "web_search",
    input: { query: "leek" },
  };
  const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
  const tools = [{ type: "web_search_20250305", name: "web_search" }, browserTool("fast")];

  test("a paused turn is resumed with no user message", async () => {
    const { chat, route, sim, turns } = setup({ route: { tools } });
    sim.reply({ content: [thinking(), search], stopReason: "pause_turn" });
    sim.reply({ content: [found, thinking(), "a1"] });
    await chat.sendMessage("q1");
    expect(route.sent()).toEqual(["q1", "[server_tool_use]"]);
    await turns(2);
    expect(route.faults()).toEqual([]);
  });

  test("a paused turn that is stopped does not block the next, or a switch", async () => {
    const { chat, route, sim, turns } = setup({ route: { tools } });
    sim.reply({ content: [thinking(), "Searching.", search], stopReason: "pause_turn" });
    const resumed = sim.reply({ hold: "response" });
    void chat.sendMessage("q1");
    await resumed.held;
    chat.stop();
    expect(await chat.switchSetup("baker")).toBe(true);
    await turns(2);
    expect(route.sent()).toEqual(["[compaction]", "Searching.", "q2"]);
    expect(route.faults()).toEqual([]);
  });

  test("a paused turn whose sequel is edited does not block the next", async () => {
    const { chat, route, sim, turns } = setup({ route: { tools } });
    sim.reply({ content: [thinking(), "Searching.", search], stopReason: "pause_turn" });
    sim.reply({ content: [found, thinking(), "a1"] });
    await chat.sendMessage("q1");
    await chat.edit(chat.messageIds.at(-1)!, "edited");
    await turns(2);
    expect(route.sent()).toEqual(["q1", "Searching.", "edited", "q2"]);
    expect(route.faults()).toEqual([]);
  });

  test("a sequel that is stopped between two results does not block the next turn", async () => {
    const { chat, route, sim, turns, until } = setup({ route: { tools } });
    const second = { ...search, id: "srvtoolu_2" };
    sim.reply({ content: [thinking(), search, second], stopReason: "pause_turn" });
    sim.reply({ content: [found, "a1"], hold: ({ type }) => type === "message_delta" });
    void chat.sendMessage("q1");
    await until(({ messages }) => messages[2]?.content[1]?.text);
    chat.stop();
    await turns(2);
    expect(route.sent()).toEqual(["q1", "[server_tool_use]", "[web_search_tool_result] a1", "q2"]);
    expect(route.faults()).toEqual([]);
  });

  test("beside an open server call, results go alone and instructions wait", async () => {
    const { chat, route, sim } = setup({
      route: { tools },
      tools: { fast: () => (route.deploy({ instructions: "Be brief." }), "ok") },
    });
    sim.reply({ content: [search, call("fast")] });
    sim.reply({ content: [found, "a1"] });
    await chat.sendMessage("q1");
    expect(route.sent().at(-1)).toBe("[tool_result]");
    expect(route.faults()).toEqual([]);
  });

  test("a turn goes on in its container, and so does the next turn", async () => {
    const { chat, route, sim, turns } = setup({ route: { tools }, tools: { fast: () => "ok" } });
    const [container, usage] = [{ id: "container_1" }, { input_tokens: 1, output_tokens: 1 }];
    const events = [
      { type: "message_start", message: { role: "assistant", content: [], container, usage } },
      { type: "content_block_start", index: 0, content_block: { ...call("fast"), id: "toolu_1" } },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage },
      { type: "message_stop" },
    ];
    sim.reply({ events });
    await chat.sendMessage("q1");
    await turns(2);
    expect(route.replies().map(({ body }) => body.container)).toEqual([
      undefined,
      container,
      container,
    ]);
  });

  test("a paused turn whose seal is lost is left out, and its question is answered", async () => {
    const { chat, route, sim } = setup({ route: { tools }, maxSteps: 1 });
    sim.reply({ content: [thinking(), search], stopReason: "pause_turn" });
    await chat.sendMessage("q1");
    route.deploy({ secret: "another secret that is long enough to use" });
    await chat.retry();
    expect([chat.error, chat.messages[1]!.leftOut]).toEqual([undefined, { reason: "lost-seal" }]);
    expect(route.sent()).toEqual(["q1"]);
  });

  test("a paused reply that is left out takes its result along, and not the answer", async () => {
    const { chat, route, sim, turns } = setup({ route: { tools } });
    sim.reply({ content: [thinking(), search], stopReason: "pause_turn" });
    sim.reply({ content: [found, thinking(), "a1"] });
    await chat.sendMessage("q1");
    sim.reply({ error: { status: 400, message: "messages.1.content.1: Invalid block" } });
    await turns(2);
    expect(route.sent()).toEqual(["q1", "a1", "q2"]);
  });

  function aDayLater() {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3600_000 });
    onTestFinished(() => void vi.useRealTimers());
  }

  test("an expired turn loses its open call, and keeps the calls that ran", async () => {
    const { chat, route, sim } = setup({
      route: { tools },
      tools: { fast: () => "Done" },
      maxSteps: 1,
    });
    sim.reply({ content: [thinking(), search, call("fast")] });
    await chat.sendMessage("q1");
    aDayLater();
    await chat.retry();
    expect(route.sent()).toEqual(["q1", "[tool_use]", "[tool_result]"]);
    expect([chat.error, route.faults()]).toEqual([undefined, []]);
  });

  test("an expired run of paused replies is left out at once", async () => {
    const { chat, route, sim } = setup({ route: { tools }, maxSteps: 6 });
    for (let n = 1; n <= 6; n++) {
      const result = n > 1 ? [{ ...found, tool_use_id: `srvtoolu_${n - 1}` }] : [];
      const content = [...result, thinking(), { ...search, id: `srvtoolu_${n}` }];
      sim.reply({ content, stopReason: "pause_turn" });
    }
    await chat.sendMessage("q1");
    aDayLater();
    await chat.retry();
    expect([chat.error, route.sent()]).toEqual([undefined, ["q1"]]);
  });
});

describe("a long loop", () => {
  test("of 40 rounds compacts three times or more, with no wait, 400 or drop", async () => {
    const { chat, route, sim, events } = setup({
      route: { ...declared, instructions: "Keep going." },
      tools: { fast: () => words(200) },
      compaction: { atTokens: 3000 },
      maxSteps: 50,
    });
    let waited = false;
    chat.store.subscribe(({ compaction }) => (waited ||= !!compaction.isBlocking));
    for (let round = 0; round < 40; round++) sim.reply({ content: [thinking(), call("fast")] });
    await chat.sendMessage("q1");

    expect(route.replies()).toHaveLength(41);
    expect(events("compaction-applied").length).toBeGreaterThanOrEqual(3);
    expect(chat.messages).toHaveLength(42);
    expect(waited).toBe(false);
    expect(route.faults()).toEqual([]);
  });

  test.each([0, 1, 2, 3, 4])("can cross the threshold at round %i", async (crossing) => {
    const { chat, route, sim, events, settled, turns } = setup({
      route: declared,
      tools: { fast: () => "ok" },
      compaction: { atTokens: 1000 },
    });
    for (let round = 0; round < 5; round++) {
      const text = words(round === crossing ? 1200 : 5);
      sim.reply({ content: [thinking(), text, call("fast"), call("fast")] });
    }
    await chat.sendMessage("q1");
    await settled();
    await turns(2);
    expect(events("compaction-applied")).toHaveLength(1);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.faults()).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { drain, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { browserTool, call, createRoute, thinking, thinkingIn } from "./support/route.ts";

describe("kept thinking", () => {
  test("survives two compactions, redacted and empty blocks included", async () => {
    const { chat, route, sim, turns } = setup();
    await turns(1, 2);
    const third = sim.reply({ content: [thinking(), { type: "redacted_thinking" }, "a3"] });
    await chat.sendMessage("q3");
    await chat.compact({ keepTurns: 2 });
    await chat.compact({ keepTurns: 1 });
    await turns(4);

    const request = route.replies().at(-1);
    expect(route.summaries()).toHaveLength(2);
    expect(thinkingIn(request)).toEqual((await third.done).response!.content.slice(0, 2));
    expect(request.status).toBe(200);
    expect(request.response.input_transformations).toEqual([]);

    // The control: the same request fails with a summary that the API did not write.
    const [, ...kept] = request.body.messages;
    const messages = [{ role: "assistant", content: "A summary by hand." }, ...kept];
    const forged = { ...request.body, stream: false, max_tokens: 1000, messages };
    await expect(
      route.client.beta.messages.create({ ...forged, betas: request.betas }),
    ).rejects.toThrow("bound to a different conversation");
  });

  test("a change of model sends every block, and they work again on changing back", async () => {
    const { route, turns, events } = setup();
    await turns(1);
    route.deploy({ model: "claude-sonnet-5-5" });
    await turns(2, 3);
    expect(thinkingIn(route.replies().at(-1))).toHaveLength(2);
    expect(events("thinking-dropped")).toMatchObject([{ reason: "model_binding_mismatch" }]);
    expect(route.errors).toEqual([]);
    route.deploy({ model: "claude-opus-5-5" });
    await turns(4);
    expect(route.replies().at(-1).response.input_transformations).toEqual([]);
  });

  test("summary.model pins the summariser", async () => {
    const { chat, route, turns } = setup({ route: { summary: { model: "claude-fable-5-2" } } });
    await turns(1, 2, 3);
    await chat.compact();
    await turns(4);
    expect(route.summaries()[0].body.model).toBe("claude-fable-5-2");
    expect(route.faults()).toEqual([]);
  });
});

describe("a changed system prompt", () => {
  test("drops thinking, which is reported once on each side with its cause", async () => {
    const route = createRoute({ thinkingMismatch: undefined, system: "It is Monday." });
    const storage = memoryStorage();
    const { chat, turns, events } = mountChat(route, { id: "chat", storage });
    await turns(1);
    route.deploy({ system: "It is Tuesday." });
    await turns(2, 3);
    await drain();
    const reloaded = mountChat(route, { id: "chat", storage: storage.afterReload() });
    await reloaded.turns(4);

    expect(events("thinking-dropped")).toEqual([
      {
        type: "thinking-dropped",
        messageId: chat.messages[1]!.id,
        blockIndex: 0,
        reason: "prefix_binding_mismatch",
        cause: "the system prompt changed",
      },
    ]);
    expect(reloaded.events("thinking-dropped")).toEqual([]);
    expect(route.errors).toMatchObject([
      { code: "thinking-dropped", message: expect.stringContaining("the system prompt changed") },
    ]);
    expect(reloaded.shown().at(-1)).toBe("a4");
  });

  test("during a compaction drops the kept thinking and goes on", async () => {
    const { chat, route, sim, turns, events } = setup({
      route: { thinkingMismatch: "drop_block" },
    });
    await turns(1, 2);
    const summary = sim.summary({ hold: "response" });
    const compacted = chat.compact({ keepTurns: 1 });
    await summary.held;
    route.deploy({ system: "It is Tuesday." });
    summary.release();
    await compacted;
    await turns(3);
    expect(route.sent()).toEqual(["[compaction]", "q2", "a2", "q3"]);
    expect(events("thinking-dropped")).toMatchObject([{ messageId: chat.messages[3]!.id }]);
    expect(chat.status).toBe("ready");
  });

  test.each([
    [{ system: "It is Tuesday." }, "the system prompt changed"],
    [{ tools: [browserTool("timer")] }, "the tools changed"],
  ])("in error mode, %j gives an error that names the cause", async (change, cause) => {
    const { chat, route, turns } = setup();
    await turns(1);
    route.deploy(change);
    await chat.sendMessage("q2");
    expect(chat.error).toMatchObject({ code: "thinking-mismatch", retryable: false });
    expect(chat.error!.message).toContain(cause);
  });
});

describe("switchSetup", () => {
  const personas = { system: ({ setup: name = "cook" }) => `You are a ${name}.` };

  test("compacts under the old setup and holds sends until it has switched", async () => {
    const { chat, route, sim, turns } = setup({ route: personas });
    await turns(1, 2);
    const summary = sim.summary({ hold: "response" });
    const switched = chat.switchSetup("baker");
    await summary.held;
    const held = turns(3);
    await drain();
    expect(chat).toMatchObject({ queue: [{}], compaction: { isBlocking: true }, setup: undefined });
    summary.release();
    expect(await switched).toBe(true);
    await held;

    expect(route.summaries()[0].body.system[0].text).toBe("You are a cook.");
    expect(route.replies().at(-1).body.system[0].text).toBe("You are a baker.");
    expect(route.sent()).toEqual(["[compaction]", "q3"]);
    expect(route.faults()).toEqual([]);
  });

  test("waits for the reply under way", async () => {
    const { chat, route, sim, turns } = setup({ route: personas });
    const reply = sim.reply({ text: "a1", hold: "response" });
    void chat.sendMessage("q1");
    await reply.held;
    const switched = chat.switchSetup("baker");
    const held = turns(2);
    reply.release();
    await Promise.all([switched, held]);
    expect(route.sent()).toEqual(["[compaction]", "q2"]);
  });

  test("keeps the setup and says so when the summary fails", async () => {
    const { chat, sim, turns } = setup({ route: personas, initialSetup: "cook" });
    await turns(1);
    sim.summary({ stopReason: "refusal" });
    expect(await chat.switchSetup("baker")).toBe(false);
    expect(chat).toMatchObject({ setup: "cook", error: { code: "refusal" } });
  });

  test("is ended by stop", async () => {
    const { chat, sim, turns } = setup({ route: personas });
    await turns(1);
    const summary = sim.summary({ hold: "response" });
    const switched = chat.switchSetup("baker");
    await summary.held;
    chat.stop();
    expect(await switched).toBe(false);
    expect((await summary.done).state).toBe("aborted");
    expect(chat).toMatchObject({ status: "ready", setup: undefined });
  });

  test("going back above a switch goes back to the setup used there", async () => {
    const { chat, route, turns } = setup({ route: personas });
    await turns(1, 2);
    await chat.switchSetup("baker");
    await turns(3);
    await chat.edit(chat.messages[2]!.id, "q2 again");
    expect(chat.setup).toBeUndefined();
    expect(route.sent()).toEqual(["q1", "a1", "q2 again"]);
    expect(route.faults()).toEqual([]);
  });
});

describe("instructions and activeTools", () => {
  test("are stated when they change, and sealed in the browser", async () => {
    const { chat, route, turns } = setup({ route: { instructions: "Be brief." } });
    await turns(1, 2);
    expect(route.sent()).toEqual(["q1", "system: Be brief.", "a1", "q2"]);
    route.deploy({ instructions: "Be thorough." });
    await turns(3);
    expect(route.sent().at(-1)).toMatch(/^system: .*replaced.* Be thorough\.$/);
    route.deploy({ instructions: undefined });
    await turns(4, 5);
    expect(route.sent().slice(-3)).toEqual([
      expect.stringContaining("no longer apply"),
      "a4",
      "q5",
    ]);
    expect(chat.exportChat()).not.toContain("Be brief");
    expect(route.faults()).toEqual([]);
  });

  test("are restated after a swap, behind the kept turns and the new message", async () => {
    const { chat, route, turns } = setup({ route: { instructions: "Be brief." } });
    await turns(1, 2);
    await chat.compact({ keepTurns: 1 });
    await turns(3, 4);
    expect(route.sent()).toEqual([
      "[compaction]",
      "q2",
      "a2",
      "q3",
      "system: Be brief.",
      "a3",
      "q4",
    ]);
    expect(route.faults()).toEqual([]);
  });

  test("leave none dangling after a reply that never came", async () => {
    const { chat, route, sim, turns } = setup({ route: { instructions: "Be brief." } });
    const reply = sim.reply({ hold: "response" });
    void chat.sendMessage("q1");
    await reply.held;
    chat.stop();
    await turns(2);
    expect(route.sent()).toEqual(["q1", "q2", "system: Be brief."]);
  });

  test.each([
    [true, "q3"],
    [false, "system: [tool_removal]"],
  ])("tool changes: a block that carries them is %s", async (recordToolChanges, last) => {
    const { chat, route, sim, turns } = setup({
      route: { tools: [browserTool("timer"), browserTool("oven")], activeTools: ["timer"] },
      simulator: { recordToolChanges },
      tools: { timer: () => "set" },
    });
    await turns(1, 2);
    expect(route.sent()).toEqual(["q1", "system: [tool_removal]", "a1", "q2"]);
    await chat.compact({ keepTurns: 1 });
    await turns(3);
    expect(route.sent().at(-1)).toBe(last);

    sim.reply({ content: [thinking(), call("timer")] });
    route.deploy({ activeTools: undefined });
    await chat.sendMessage("q4");
    expect(route.sent()).toContain("system: [tool_addition]");
    expect(route.faults()).toEqual([]);
  });

  test("a tool that a new release removes does not block a chat that named it", async () => {
    const tools = ["kept", "removed"].map(browserTool);
    const { chat, route, turns } = setup({
      route: { tools, activeTools: ["kept"], instructions: "Be brief." },
    });
    await turns(1);
    route.deploy({ tools: tools.slice(0, 1) });
    await turns(2);
    expect(chat.error).toBeUndefined();
    expect(route.sent()).toEqual(["q1", "a1", "q2", "system: Be brief."]);
  });
});

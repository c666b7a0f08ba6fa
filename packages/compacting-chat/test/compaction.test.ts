import { MutationCache, QueryClient } from "@tanstack/react-query";
import { describe, expect, test, vi } from "vitest";
import { drain, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { createRoute, delta, failure, outline, thinkingIn, words } from "./support/route.ts";

describe("the background swap", () => {
  test("an eight-question recipe chat compacts at 2,500 tokens and stays whole", async () => {
    const { chat, route, sim, events, settled } = setup({ compaction: { atTokens: 2500 } });
    const questions = [
      "What are the main entities of a recipe app?",
      "Which fields should a recipe have?",
      "How do I model ingredients and units?",
      "How should steps be stored?",
      "How do I scale a recipe?",
      "Which indexes does search need?",
      "How do I add meal plans?",
      "Give me the final schema.",
    ];
    for (const question of questions) {
      sim.reply(words(450));
      await chat.sendMessage(question);
      await settled();
    }

    const [applied] = events("compaction-applied");
    expect(applied.tokensBefore).toBeGreaterThanOrEqual(2500);
    expect(applied.tokensAfter).toBeLessThan(applied.tokensBefore * 0.7);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(outline(chat.messages.filter(({ role }) => role === "user"))).toEqual(questions);
    expect(chat.messages).toHaveLength(16);
    expect(route.faults()).toEqual([]);
  });

  test("1 to 5 are compacted while 6 to 8 arrive, and the block lands during 8", async () => {
    const { chat, route, sim, shown, until, turns } = setup();
    await turns(1, 2);
    const sixth = sim.reply({ text: "a3", hold: "response" });
    const third = chat.sendMessage("q3");
    await sixth.held;
    const summary = sim.summary({ hold: "response" });
    const compacted = chat.compact({ keepTurns: 0 });
    await summary.held;
    sixth.release();
    await third;

    const eighth = sim.reply({ text: "a4", deltaChars: 1, hold: delta("text_delta", 2) });
    const fourth = chat.sendMessage("q4");
    await until(() => shown().at(-1) === "a");
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3", "a3", "q4"]);
    summary.release();
    await compacted;
    expect(chat.status).toBe("streaming");
    eighth.release();
    await fourth;
    await turns(5);

    expect(outline(route.summaries()[0].body.messages)).toEqual(["q1", "a1", "q2", "a2", "q3"]);
    expect(route.sent()).toEqual(["[compaction]", "a3", "q4", "a4", "q5"]);
    expect(thinkingIn(route.replies().at(-1))).toHaveLength(2);
    expect(shown()).toEqual(["q1", "a1", "q2", "a2", "q3", "a3", "q4", "a4", "q5", "a5"]);
    expect(chat.compaction).toMatchObject({ status: "idle", throughId: chat.messages[4]!.id });
    expect(route.faults()).toEqual([]);
  });

  test("no second compaction starts, and a reply from before the swap starts none", async () => {
    const { chat, route, sim, settled } = setup({ compaction: { atTokens: 1000, keepTurns: 1 } });
    const summary = sim.summary({ text: "short", hold: "response" });
    for (const question of ["q1", "q2", "q3", "q4"]) {
      sim.reply(words(400));
      await chat.sendMessage(question);
    }
    const late = sim.reply({ text: words(400), hold: "response" });
    const turn = chat.sendMessage("q5");
    await late.held;
    summary.release();
    await settled();
    late.release();
    await turn;
    await drain();

    expect(route.summaries()).toHaveLength(1);
    expect(chat.context.isEstimate).toBe(true);
  });

  test("keepTurns keeps recent turns word for word", async () => {
    const { chat, route, turns } = setup();
    await turns(1, 2, 3, 4);
    await chat.compact();
    await turns(5);
    expect(route.sent()).toEqual(["[compaction]", "q3", "a3", "q4", "a4", "q5"]);
  });

  test("with nothing to cover, compact() asks for nothing", async () => {
    const { chat, route, turns } = setup();
    await chat.compact();
    await turns(1, 2);
    await chat.compact();
    expect(route.summaries()).toEqual([]);
    expect(chat.compaction.status).toBe("idle");
  });

  test("each turn is covered or sent exactly once over three compactions and reloads", async () => {
    const route = createRoute();
    let storage = memoryStorage();
    for (const round of [0, 1, 2]) {
      const { chat, turns, loaded } = mountChat(route, { id: "chat", storage });
      await loaded();
      await turns(2 * round + 1, 2 * round + 2);
      await chat.compact({ keepTurns: 1 });
      await drain();
      storage = storage.afterReload();
    }
    const { turns, shown } = mountChat(route, { id: "chat", storage });
    await turns(7);

    expect(route.summaries().map(({ body }) => outline(body.messages))).toEqual([
      ["q1", "a1"],
      ["[compaction]", "q2", "a2", "q3", "a3"],
      ["[compaction]", "q4", "a4", "q5", "a5"],
    ]);
    const [first, second] = route.summaries();
    expect(second.body.messages[0].content).toEqual(first.response.content);
    expect(route.sent()).toEqual(["[compaction]", "q6", "a6", "q7"]);
    expect(shown()).toHaveLength(14);
    expect(route.faults()).toEqual([]);
  });

  test("a swap lands after the component has unmounted", async () => {
    const { chat, route, sim, hook, turns, queryClient } = setup({ id: "chat" });
    await turns(1, 2);
    const summary = sim.summary({ hold: "response" });
    const compacted = chat.compact({ keepTurns: 1 });
    await summary.held;
    hook.unmount();
    summary.release();
    await compacted;
    await mountChat(route, { id: "chat" }, queryClient).turns(3);
    expect(route.sent()).toEqual(["[compaction]", "q2", "a2", "q3"]);
  });

  test("a summary is not used when the reply after its cut was stopped and replaced", async () => {
    const { chat, route, sim, turns, events } = setup();
    await turns(1);
    const reply = sim.reply({ hold: "response" });
    void chat.sendMessage("q2");
    await reply.held;
    const summary = sim.summary({ hold: "response" });
    const compacted = chat.compact({ keepTurns: 0 });
    await summary.held;
    chat.stop();
    await turns(3);
    summary.release();
    await compacted;
    await turns(4);

    expect(route.sent()).toEqual(["q1", "a1", "q2", "q3", "a3", "q4"]);
    expect(events("compaction-discarded")).toHaveLength(1);
    expect(route.faults()).toEqual([]);
  });
});

describe("when it compacts", () => {
  const counts = {
    input_tokens: 10,
    cache_read_input_tokens: 90_000,
    cache_creation_input_tokens: 9000,
    output_tokens: 2000,
  };

  test("cached tokens count towards the threshold", async () => {
    const { chat, sim } = setup();
    sim.reply({ text: "a1", usage: { ...counts, iterations: null } });
    sim.summary({ hold: "response" });
    await chat.sendMessage("q1");
    expect(chat.context).toEqual({ tokens: 101_010, atTokens: 100_000, isEstimate: false });
    expect(chat.compaction.status).toBe("running");
  });

  test("of several passes the last is the context, and all are billed", async () => {
    const { chat, sim } = setup();
    const last = { ...counts, cache_read_input_tokens: 20_000, type: "message" as const };
    sim.reply({ text: "a1", usage: { iterations: [{ ...counts, type: "message" }, last] } });
    await chat.sendMessage("q1");
    expect(chat.context.tokens).toBe(31_010);
    expect(chat.usage.cacheReadTokens).toBe(110_000);
    expect(chat.compaction.status).toBe("idle");
  });

  test("a system prompt over the threshold does not buy a summary on each turn", async () => {
    const { route, turns, settled } = setup({
      route: { system: words(3000) },
      compaction: { atTokens: 2500 },
    });
    await turns(1, 2, 3, 4, 5, 6);
    await settled();
    expect(route.summaries()).toEqual([]);
  });

  test("a large tail keeps fewer turns", async () => {
    const { chat, route, sim, turns, settled } = setup({ compaction: { atTokens: 2000 } });
    await turns(1);
    sim.reply(words(2000));
    await chat.sendMessage("q2");
    await settled();
    await turns(3);
    expect(route.sent()).toEqual(["[compaction]", "q3"]);
  });

  test("auto: false leaves it to compact()", async () => {
    const { chat, sim } = setup({ compaction: { atTokens: 100, auto: false } });
    sim.reply(words(2000));
    await chat.sendMessage("q1");
    expect(chat.compaction.status).toBe("idle");
  });

  test("a PDF with far more tokens than bytes, sent just after a swap, is summarised too", async () => {
    const { chat, turns, settled } = setup();
    await turns(1, 2, 3);
    await chat.compact();
    const pages = "<< /Type /Page >>\n".repeat(200);
    await chat.sendMessage({ files: [new File([`%PDF-1.4\n${pages}%%EOF`], "report.pdf")] });
    expect(chat.context.tokens).toBeGreaterThan(200_000);
    for (const number of [5, 6, 7]) await turns(number).then(settled);
    expect(chat.context.tokens).toBeLessThan(10_000);
  });
});

describe("a summary that does not come", () => {
  test.each([
    ["null content", [{ content: [{ type: "compaction", content: null }] }], "no-summary"],
    ["max_tokens", [{ stopReason: "max_tokens" }, { stopReason: "max_tokens" }], "no-summary"],
    ["tool_use", [{ stopReason: "tool_use" }, { stopReason: "tool_use" }], "no-summary"],
    ["refusal", [{ stopReason: "refusal" }], "refusal"],
    ["end_turn", [{ stopReason: "end_turn" }], "no-summary"],
  ])("%s changes nothing, is shown and is billed", async (_, scripts, code) => {
    const { chat, route, sim, turns, events } = setup();
    await turns(1, 2);
    const before = chat.usage.inputTokens;
    for (const script of scripts) sim.summary(script);
    await chat.compact({ keepTurns: 1 });

    expect(chat.compaction).toMatchObject({ status: "failed", error: { code } });
    expect(events("compaction-failed")).toHaveLength(1);
    expect(route.summaries()).toHaveLength(scripts.length);
    expect(chat.usage.inputTokens).toBeGreaterThan(before);
    await turns(3);
    expect(route.sent()).toEqual(["q1", "a1", "q2", "a2", "q3"]);
    expect(chat.status).toBe("ready");
  });

  test("is asked for again with more room, and then with no tools", async () => {
    const { chat, route, sim, turns } = setup();
    await turns(1, 2);
    sim.summary({ stopReason: "max_tokens" });
    sim.summary({ stopReason: "tool_use" });
    await chat.compact({ keepTurns: 1 });
    const bodies = route.summaries().map(({ body }) => body);
    expect(bodies.map((body) => body.max_tokens)).toEqual([16_000, 32_000, 32_000]);
    expect(bodies[2].compaction.instructions).toContain("Call no tools");
    expect(chat.compaction.throughId).toBe(chat.messages[1]!.id);
  });

  test.each([
    { stopReason: "model_context_window_exceeded" },
    failure(400, { code: "compaction_too_many_tool_references" }),
  ])("is made in shorter ranges after %j", async (script) => {
    const { chat, route, sim, turns } = setup();
    await turns(1, 2, 3, 4, 5);
    sim.summary(script);
    await chat.compact({ keepTurns: 1 });
    expect(route.summaries().map(({ body }) => body.messages.length)).toEqual([8, 4, 5]);
    await turns(6);
    expect(route.sent()).toEqual(["[compaction]", "q5", "a5", "q6"]);
  });

  test("holds up no send while it hangs", async () => {
    const { chat, sim, turns, shown } = setup();
    await turns(1, 2, 3);
    const summary = sim.summary({ hold: "response" });
    void chat.compact();
    await summary.held;
    await turns(4, 5);
    expect(shown().at(-1)).toBe("a5");
    expect(chat.compaction.status).toBe("running");
  });

  test("is tried four times, and then less and less often", async () => {
    const { chat, route, sim, settled, events } = setup({ compaction: { atTokens: 500 } });
    const unavailable = failure(529, { code: "compaction_unavailable" });
    sim.configure({
      respond: ({ kind }) => (kind === "summary" ? unavailable : { text: words(600) }),
    });
    const attempts: number[] = [];
    for (let turn = 0; turn < 7; turn++) {
      await chat.sendMessage(`q${turn}`);
      await settled();
      attempts.push(route.summaries().length);
    }
    expect(attempts).toEqual([4, 4, 8, 8, 8, 12, 12]);
    expect(events("compaction-failed")[0].error.code).toBe("overloaded");
  });
});

describe("the mutation", () => {
  test("shows in the app's cache, holds no chat text and ignores the app's defaults", async () => {
    const onError = vi.fn<() => void>();
    const mutations = { retry: 3, retryDelay: 0, onError };
    const route = createRoute({ summary: { reveal: true } });
    const queryClient = new QueryClient({ defaultOptions: { mutations } });
    const { chat, turns } = mountChat(route, { id: "chat" }, queryClient);
    route.sim.reply("the secret sauce");
    await chat.sendMessage("my private question");
    await turns(2);

    const summary = route.sim.summary({ stopReason: "refusal", hold: "response" });
    const compacted = chat.compact({ keepTurns: 1 });
    await summary.held;
    expect(queryClient.isMutating({ mutationKey: ["compacting-chat", "chat", "compact"] })).toBe(1);
    summary.release();
    await compacted;
    expect(route.summaries()).toHaveLength(1);
    expect(onError).not.toHaveBeenCalled();

    await chat.compact({ keepTurns: 1 });
    expect(chat.compaction.summary).toContain("private question");
    await drain();
    const states = queryClient
      .getMutationCache()
      .getAll()
      .map(({ state }) => state);
    expect(states.map(({ status }) => status)).toEqual(["error", "success"]);
    expect(JSON.stringify(states)).not.toMatch(/private|sauce/);
  });

  test("is not held open by the callbacks of the app's cache", async () => {
    const mutationCache = new MutationCache({ onSuccess: () => new Promise(() => {}) });
    const { chat, turns } = mountChat(createRoute(), {}, new QueryClient({ mutationCache }));
    await turns(1, 2, 3);
    await chat.compact();
    expect(chat.compaction).toMatchObject({ status: "idle", throughId: chat.messageIds[1] });
  });
});

test("compact settles a failed switch, even with nothing to summarise", async () => {
  const { chat, sim, turns } = setup();
  await turns(1);
  sim.summary({ stopReason: "refusal" });
  expect(await chat.switchSetup("baker")).toBe(false);
  expect([chat.compaction.status, chat.error?.code]).toEqual(["failed", "refusal"]);
  await chat.compact();
  expect([chat.compaction.status, chat.error]).toEqual(["idle", undefined]);
});

import { createRequire } from "node:module";
import { fromUIMessages } from "compacting-chat";
import { onlineManager } from "@tanstack/react-query";
import { afterEach, describe, expect, test, vi } from "vitest";
import { drain, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { png } from "./support/files.ts";
import {
  browserTool,
  call,
  createRoute,
  delta,
  failure,
  outline,
  SECRET,
  thinking,
  thinkingIn,
  words,
} from "./support/route.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  onlineManager.setOnline(true);
});

const fakeTimers = () =>
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });

describe("API errors", () => {
  test.each([
    [400, "api-rejected", 1],
    [401, "api-account", 1],
    [402, "api-account", 1],
    [403, "api-account", 1],
    [404, "misconfigured", 1],
    [429, "rate-limited", 4],
    [500, "server-error", 4],
    [504, "timeout", 4],
    [529, "overloaded", 4],
  ])(
    "%i ends as %s after %i attempts, and retry sends the question once",
    async (status, code, attempts) => {
      const onError = vi.fn<() => void>();
      const { chat, route, sim, shown } = setup({ onError });
      for (let attempt = 0; attempt < attempts; attempt++) sim.reply(failure(status));
      await chat.sendMessage("q1");
      expect(chat).toMatchObject({ status: "error", error: { code, retryable: attempts > 1 } });
      expect(route.replies()).toHaveLength(attempts);
      expect(onError).toHaveBeenCalledOnce();
      sim.reply("a1");
      await chat.retry();
      expect(shown()).toEqual(["q1", "a1"]);
      expect(chat.status).toBe("ready");
    },
  );

  test.each([
    ["compaction_block_misplaced", "api-rejected"],
    ["compaction_block_ambiguous", "api-rejected"],
    ["compaction_incomplete_turn", "api-rejected"],
    ["compaction_nothing_to_summarize", "api-rejected"],
    ["tool_reference_unresolved", "misconfigured"],
    ["tool_name_conflict", "misconfigured"],
    ["available_tools_limit_exceeded", "misconfigured"],
  ])("%s is %s and is not retried", async (apiCode, code) => {
    const { chat, route, sim, turns } = setup();
    await turns(1);
    sim.summary(failure(400, { code: apiCode }));
    await chat.compact({ keepTurns: 0 });
    expect(chat.compaction.error?.code).toBe(code);
    expect(route.summaries()).toHaveLength(1);
  });

  test("retry-after is honoured, the wait shows, and stop ends it", async () => {
    fakeTimers();
    const { chat, route, sim, until } = setup();
    const limited = failure(429, { headers: { "retry-after": "7" } });
    sim.reply(limited);
    sim.reply(limited);
    void chat.sendMessage("q1");
    await until(({ retrying }) => retrying);
    expect(chat.retrying).toMatchObject({ attempt: 2, delayMs: 7000 });
    await vi.advanceTimersByTimeAsync(6999);
    expect(route.posts).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(1);
    await until(({ retrying }) => retrying?.attempt === 3);
    chat.stop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(route.posts).toHaveLength(2);
    expect(chat).toMatchObject({ status: "ready", retrying: undefined });
  });

  test.each(["close", "error", "reset"] as const)(
    "a stream ending in %s keeps its text and can be retried",
    async (how) => {
      const { chat, sim, shown } = setup();
      sim.reply({
        text: "Half done",
        deltaChars: 4,
        fail: { at: delta("text_delta", 2), with: how },
      });
      await chat.sendMessage("q1");
      expect(chat).toMatchObject({ status: "error", error: { retryable: true } });
      expect(shown()).toEqual(["q1", "Half"]);
      sim.reply("Whole");
      await chat.retry();
      expect(shown()).toEqual(["q1", "Whole"]);
      expect(chat.messages[1]!.siblingIds).toHaveLength(2);
    },
  );

  test("a server that falls silent times out", async () => {
    fakeTimers();
    const headers = { "content-type": "text/event-stream" };
    const { chat } = setup({ fetch: async () => new Response(new ReadableStream(), { headers }) });
    void chat.sendMessage("q1");
    await vi.advanceTimersByTimeAsync(300_000);
    expect(chat.error).toMatchObject({ code: "timeout", retryable: true });
  });

  test("offline, a send and a compaction fail at once, and nothing fires on reconnecting", async () => {
    fakeTimers();
    const route = createRoute();
    const fetch = vi.fn<typeof route.fetch>(route.fetch);
    const { chat, turns } = mountChat(route, { fetch });
    await turns(1);
    const online = vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
    onlineManager.setOnline(false);
    fetch.mockRejectedValue(new TypeError("Failed to fetch"));
    await chat.compact({ keepTurns: 0 });
    await chat.sendMessage("q2");
    expect([chat.error?.code, chat.compaction.error?.code]).toEqual(["offline", "offline"]);

    chat.stop();
    online.mockReturnValue(true);
    onlineManager.setOnline(true);
    await vi.advanceTimersByTimeAsync(120_000);
    expect(fetch).toHaveBeenCalledTimes(3);
  });

  test.each([
    [404, "misconfigured"],
    [200, "misconfigured"],
    [401, "unauthorized"],
  ])("a host's page with status %i is %s", async (status, code) => {
    const { chat } = setup({ fetch: async () => new Response("<html>", { status }) });
    await chat.sendMessage("q1");
    expect(chat.error?.code).toBe(code);
  });

  test("are known from an SDK that was loaded as CommonJS", async () => {
    const { Anthropic } = createRequire(import.meta.url)("@anthropic-ai/sdk");
    const { chat, route, sim } = setup();
    const options = { apiKey: "test", baseURL: "http://127.0.0.1", dangerouslyAllowBrowser: true };
    route.deploy({ client: new Anthropic({ ...options, fetch: sim.fetch }) });
    sim.reply(failure(401));
    await chat.sendMessage("q1");
    expect(chat.error?.code).toBe("api-account");
  });
});

describe("stop reasons", () => {
  const tools = { route: { tools: [browserTool("fast")] } };

  test("a cut-off call never runs, and is asked for again with more room", async () => {
    const fast = vi.fn<() => string>();
    const { chat, route, sim } = setup({ ...tools, tools: { fast } });
    const cutOff = { content: ["Saving.", call("fast")], stopReason: "max_tokens" };
    sim.reply(cutOff);
    sim.reply(cutOff);
    await chat.sendMessage("q1");
    expect(route.replies().map(({ body }) => body.max_tokens)).toEqual([32_000, 64_000]);
    expect(route.sent()).toEqual(["q1"]);
    expect(chat.error?.code).toBe("truncated");
    expect(fast).not.toHaveBeenCalled();
  });

  test.each(["max_tokens", "server_timeout", "stop_sequence", "a_new_reason"])(
    "text that ends in %s is kept as it is",
    async (stopReason) => {
      const { chat, route, sim, turns } = setup();
      sim.reply({ content: [thinking(), "a1", thinking()], stopReason });
      await chat.sendMessage("q1");
      expect(chat).toMatchObject({ status: "ready", messages: [{}, { stopReason }] });
      await turns(2);
      expect(route.sent()).toEqual(["q1", "a1", "q2"]);
      expect(route.faults()).toEqual([]);
    },
  );

  test("a reply that runs into the window is made again after a summary", async () => {
    const { route, sim, turns, shown } = setup();
    await turns(1, 2, 3);
    sim.reply({ text: "cut", stopReason: "model_context_window_exceeded" });
    await turns(4);
    expect(route.sent()).toEqual(["[compaction]", "q3", "a3", "q4"]);
    expect(shown().at(-1)).toBe("a4");
  });

  test("a refused turn is left out, and the chat goes on", async () => {
    const { chat, route, sim, turns, shown, events } = setup();
    await turns(1);
    sim.reply({ text: "partial", stopReason: "refusal" });
    await chat.sendMessage("bad");
    expect(chat.error?.code).toBe("refusal");
    expect(events("left-out")).toMatchObject([{ messageId: chat.messages[2]!.id }]);
    await turns(2);
    expect(shown()).toEqual(["q1", "a1", "bad", "q2", "a2"]);
    expect(chat.messages[2]!.leftOut).toEqual({ reason: "refused" });
    expect(route.sent()).toEqual(["q1", "a1", "q2"]);
  });

  test.each([
    { content: [call("fast")], stopReason: "schema_enforcement_failed" },
    { content: [{ ...call("fast"), incomplete: true }], stopReason: "tool_use" },
  ])("%j runs no tool", async (script) => {
    const fast = vi.fn<() => string>();
    const { chat, route, sim, turns } = setup({ ...tools, tools: { fast } });
    sim.reply(script);
    await chat.sendMessage("q1");
    expect(chat.error?.code).toBe("invalid-output");
    await turns(2);
    expect(route.sent()).toEqual(["q1", "q2"]);
    expect(fast).not.toHaveBeenCalled();
  });

  test("after a fallback, the first model's thinking and calls are not sent", async () => {
    const { chat, route, sim, turns } = setup(tools);
    const models = { from: { model: "claude-opus-5-5" }, to: { model: "claude-opus-4-8" } };
    const content = [thinking(), "Well", call("fast"), { type: "fallback", ...models }, "a1"];
    sim.reply({ content, stopReason: "end_turn" });
    await chat.sendMessage("q1");
    await turns(2);
    expect(route.sent()).toEqual(["q1", "Well [fallback] a1", "q2"]);
    expect(thinkingIn(route.replies().at(-1))).toEqual([]);
  });

  test("a second refusal in a row reaches back to a turn that was stopped", async () => {
    const respond = ({ body }) =>
      JSON.stringify(body.messages).includes("bad") ? { stopReason: "refusal" } : undefined;
    const { chat, route, sim, turns } = setup({ simulator: { respond } });
    await turns(1);
    const reply = sim.reply({ hold: "response" });
    void chat.sendMessage("bad");
    await reply.held;
    chat.stop();
    for (const text of ["q2", "q3", "q4"]) await chat.sendMessage(text);
    expect(chat.error).toBeUndefined();
    expect(route.sent()).toEqual(["q1", "a1", "q4"]);
  });

  test("retry sends nothing for a tool result whose whole turn is left out", async () => {
    const { chat, route, sim, turns } = setup({
      route: { tools: [browserTool("look")] },
      tools: { look: () => "Seen" },
    });
    await turns(1);
    sim.reply({ stopReason: "refusal" });
    await chat.sendMessage("q2");
    sim.reply({ content: [thinking(), call("look")] });
    // A cut-off reply beside the refused one keeps the result from being left out.
    sim.reply({ content: [call("look")], stopReason: "max_tokens" });
    sim.reply({ stopReason: "refusal" });
    await chat.sendMessage("q3");
    await chat.retry();
    await turns(4);
    expect([route.sent(), route.faults()]).toEqual([["q1", "a1", "q4"], []]);
  });

  test("regenerate asks a refused question again", async () => {
    const { chat, sim, shown } = setup();
    sim.reply({ stopReason: "refusal" });
    await chat.sendMessage("q1");
    sim.reply("a1");
    await chat.regenerate();
    expect(shown()).toEqual(["q1", "a1"]);
    expect(chat.messages[0]!.siblingIds).toHaveLength(2);
  });

  test("two refusals with an answer between them cost those two turns", async () => {
    const { chat, route, sim } = setup();
    for (const question of ["q1", "bad1", "q2", "bad2", "q3"]) {
      const isBad = question.startsWith("bad");
      sim.reply(isBad ? { stopReason: "refusal" } : { text: "a", stopReason: "stop_sequence" });
      await chat.sendMessage(question);
    }
    expect(route.sent()).toEqual(["q1", "a", "q2", "a", "q3"]);
  });
});

describe("a history that does not fit", () => {
  const small = { simulator: { contextWindow: 10_000 }, compaction: { auto: false } };

  test("a jump from 60% to 110% compacts and finishes the turn", async () => {
    const { chat, route, sim, shown } = setup({
      ...small,
      route: { tools: [browserTool("read")] },
      tools: { read: () => words(5000) },
    });
    sim.reply(words(6000));
    await chat.sendMessage("q1");
    sim.reply({ content: [thinking(), call("read")] });
    sim.reply("a2");
    await chat.sendMessage("q2");
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.sent().at(-1)).toBe("[tool_result]");
    expect(shown().at(-1)).toBe("a2");
    expect(chat.messages.some(({ leftOut }) => leftOut)).toBe(false);
  });

  test("the wait is visible and is ended by stop", async () => {
    const { chat, sim } = setup(small);
    sim.reply(words(6000));
    await chat.sendMessage("q1");
    const summary = sim.summary({ hold: "response" });
    const turn = chat.sendMessage(words(5000));
    await summary.held;
    expect(chat).toMatchObject({ status: "submitted", compaction: { isBlocking: true } });
    chat.stop();
    await turn;
    expect((await summary.done).state).toBe("aborted");
    await chat.retry();
    expect(chat.messages).toHaveLength(4);
  });

  test("the wait is bounded when the summariser keeps failing", async () => {
    const { chat, route, sim } = setup(small);
    sim.reply(words(6000));
    await chat.sendMessage("q1");
    sim.configure({ respond: () => failure(529) });
    await chat.sendMessage(words(5000));
    expect(chat.error).toMatchObject({ code: "overloaded", retryable: true });
    expect(route.summaries()).toHaveLength(4);
  });

  test("a message that can never fit is named, with no summary paid for", async () => {
    const { chat, route, turns } = setup(small);
    await turns(1);
    await chat.sendMessage(words(12_000));
    const { id, leftOut } = chat.messages[2]!;
    expect(chat.error).toMatchObject({ code: "message-too-large", details: { messageId: id } });
    expect(leftOut).toEqual({ reason: "too-large" });
    await turns(2);
    expect(route.sent()).toEqual(["q1", "a1", "q2"]);
    expect(route.summaries()).toEqual([]);
  });

  test("a tool result that can never fit is cut to its head, and is no error", async () => {
    const { chat, route, sim } = setup({
      ...small,
      route: { tools: [browserTool("read")] },
      tools: { read: ({ size }) => words(size) },
    });
    sim.reply({ content: [thinking(), call("read", { size: 1 }), call("read", { size: 12_000 })] });
    await chat.sendMessage("q1");
    const results = Object.values(chat.messages[1]!.toolResults!);
    expect(results.map(({ leftOut }) => leftOut?.reason)).toEqual([undefined, "too-large"]);
    const sent = route.replies().at(-1).body.messages[2].content[1];
    expect(sent.is_error).toBeUndefined();
    expect(sent.content).toMatch(/^\[The call ran and succeeded\..*\]\n(word){500}$/);
    expect(chat.status).toBe("ready");
  });

  test.each([
    ["window", small],
    ["body limit", { route: { maxBodyBytes: 40_000 }, compaction: { auto: false } }],
  ])("a history of four times the %s is folded in steps", async (_, options) => {
    const initialMessages = Array.from({ length: 40 }, (_, index) => ({
      role: index % 2 ? "assistant" : "user",
      content: `m${index} ${words(1000)}`,
    }));
    const { chat, route, turns } = setup({ ...options, initialMessages });
    await turns(1);
    const accepted = [
      ...route.summaries().filter(({ status }) => status === 200),
      route.replies().at(-1),
    ];
    const tags = accepted.flatMap(
      ({ body }) =>
        outline(body.messages)
          .join()
          .match(/\bm\d+/g) ?? [],
    );
    expect(tags).toEqual(initialMessages.map((_, index) => `m${index}`));
    expect(accepted.length).toBeGreaterThan(4);
    expect(chat.status).toBe("ready");
  });

  test("images start a compaction on bytes, in time for its own request", async () => {
    const { chat, route, settled } = setup({ route: { maxBodyBytes: 4_500_000 } });
    for (let turn = 0; turn < 6; turn++) {
      await chat.sendMessage({ text: `q${turn}`, files: [png(1_000_000)] });
      await settled();
    }
    expect(route.posts).toHaveLength(route.sim.requests.length);
    expect(route.summaries().length).toBeGreaterThanOrEqual(2);
    expect(chat.messages).toHaveLength(12);
    expect(chat.messages[0]!.filesSummarized).toBe(true);
  });

  test("a host's own 413 teaches the limit, and what can never pass is left out", async () => {
    const route = createRoute();
    let refusals = 0;
    const fetch = async (url, init) =>
      init.body.length > 450_000
        ? (refusals++, new Response("<h1>Too Large</h1>", { status: 413 }))
        : route.fetch(url, init);
    const { chat, settled, turns } = mountChat(route, { fetch });
    for (let turn = 0; turn < 9; turn++) {
      await chat.sendMessage({ files: [png(100_000)] });
      await settled();
    }
    expect(chat.messages).toHaveLength(18);
    expect(refusals).toBe(1);
    await chat.sendMessage({ files: [png(500_000)] });
    expect(chat.error?.code).toBe("message-too-large");
    await turns(1);
    expect(chat.status).toBe("ready");
  });
});

describe("what can no longer be sent", () => {
  const NEW_SECRET = "another secret that is long enough to use";

  async function compacted(routeOptions = {}) {
    const tab = setup({ route: routeOptions });
    await tab.turns(1, 2);
    await tab.chat.compact({ keepTurns: 1 });
    await tab.turns(3);
    await tab.chat.compact({ keepTurns: 1 });
    await tab.turns(4);
    return tab;
  }

  test("a rotated secret opens old seals", async () => {
    const { route, turns } = await compacted({ instructions: "Be brief." });
    route.deploy({ secret: [NEW_SECRET, SECRET] });
    await turns(5);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.errors).toEqual([]);
  });

  test("a lost secret costs summaries and never messages", async () => {
    const { chat, route, turns, events } = await compacted({ instructions: "Be brief." });
    route.deploy({ secret: NEW_SECRET });
    await turns(5);
    const all = ["q1", "a1", "q2", "a2", "q3", "a3", "q4", "a4", "q5"];
    expect(route.sent()).toEqual([...all, "system: Be brief."]);
    expect(events("left-out")[0].reason).toBe("lost-seal");
    await chat.compact();
    await turns(6);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.faults()).toEqual([]);
  });

  test.each(["signature_invalid", "content_mismatch", "tool_changes_mismatch"])(
    "after compaction_%s, the summary before it is used",
    async (code) => {
      const { route, sim, turns } = await compacted();
      sim.reply(failure(400, { code: `compaction_${code}` }));
      await turns(5);
      expect(route.sent()).toEqual(["[compaction]", "q2", "a2", "q3", "a3", "q4", "a4", "q5"]);
      expect(route.replies().at(-1).response.input_transformations).toEqual([]);
    },
  );

  test("damaged thinking is left out from there on, for good", async () => {
    const route = createRoute();
    const storage = memoryStorage();
    const before = mountChat(route, { id: "chat", storage });
    await before.turns(1, 2, 3);
    await drain();
    const { signature } = before.chat.messages[3]!.content[0] as any;
    const damaged = storage.afterReload();
    for (const [key, log] of damaged.logs) {
      damaged.logs.set(
        key,
        log.map((record) => record.replace(signature, signature.slice(0, 20))),
      );
    }
    const { chat, turns } = mountChat(route, { id: "chat", storage: damaged });
    await turns(4, 5);
    expect(chat.messages[3]!.leftOut).toEqual({ reason: "damaged-thinking" });
    expect(thinkingIn(route.replies().at(-1))).toHaveLength(2);
    expect(route.faults()).toHaveLength(1);
  });

  test.each([
    { message: "messages.0.content.0.image.source.base64: Could not process image" },
    { code: "image_dimensions_too_large" },
  ])("an image rejected with %j is left out, and its caption is answered", async (error) => {
    const { chat, route, sim } = setup();
    sim.reply(failure(400, error));
    await chat.sendMessage({ text: "What is this?", files: [png()] });
    expect(chat.messages[0]).toMatchObject({
      leftOut: { reason: "rejected-file" },
      content: [{ type: "image" }, {}],
    });
    expect(route.sent()).toEqual([expect.stringMatching(/left out.* What is this\?$/)]);
    expect(chat.status).toBe("ready");
  });

  test("an imported block that the API or the route refuses does not block the chat", async () => {
    const initialMessages = [
      { role: "user", content: [{ type: "hologram" }] },
      { role: "assistant", content: "a0" },
      {
        role: "user",
        content: [
          { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } },
        ],
      },
    ];
    const { chat, turns } = setup({ initialMessages });
    await turns(1);
    const reasons = chat.messages.map(({ leftOut }) => leftOut?.reason);
    expect(reasons).toEqual(["rejected", undefined, "rejected-file", undefined, undefined]);
  });

  test("a link to a file that is gone is left out, and an upload is not", async () => {
    const file = { type: "file", mediaType: "image/png", url: "http://127.0.0.1/gone.png" };
    const initialMessages = fromUIMessages([
      { role: "user", parts: [file] },
      { role: "assistant", parts: [{ type: "text", text: "a0" }] },
    ]);
    const { chat, route, sim } = setup({ initialMessages });
    sim.reply({ error: { status: 400, message: "Unable to download the file." } });
    await chat.sendMessage({ files: [png()] });
    expect([chat.error, chat.messages[0]!.leftOut]).toEqual([
      undefined,
      {
        reason: "rejected-file",
        files: [{ blockIndex: 0, cause: "The API could not download a file." }],
      },
    ]);
    expect(route.sent()).toEqual([expect.stringContaining("left out"), "a0", "[image]"]);
  });
});

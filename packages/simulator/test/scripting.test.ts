import { APIConnectionError, APIUserAbortError } from "@anthropic-ai/sdk";
import type { Script, StreamEvent } from "compacting-chat-simulator";
import { afterEach, describe, expect, it, vi } from "vitest";
import { collect, COMPACT, failure, setup, user } from "./harness.ts";

const summarize = { compaction: { type: "summarize" } };
const isDelta = (event: StreamEvent): boolean => event.type === "content_block_delta";
const types = (events: StreamEvent[]): string[] => events.map((event) => event.type);

afterEach(() => void vi.useRealTimers());

describe("scripts", () => {
  it("go in order to valid requests of their kind, and then `respond` is asked", async () => {
    const { sim, send } = setup({ respond: ({ body }) => ({ content: [body.model] }) });
    sim.summary("Summary");
    sim.reply({ content: ["One"] });
    sim.reply({ content: ["Two"] });
    await failure(send([]));
    for (const text of ["One", "Two", "claude-opus-5-5"]) {
      expect((await send()).content).toEqual([{ type: "text", text }]);
    }
  });

  it("set the stop and the usage", async () => {
    const { sim, send } = setup();
    const stopDetails = { type: "refusal", category: "bio", explanation: null };
    sim.reply({ content: [], stopReason: "refusal", stopDetails, usage: { input_tokens: 9000 } });
    expect(await send()).toMatchObject({
      content: [],
      stop_reason: "refusal",
      stop_details: stopDetails,
      usage: { input_tokens: 9000, iterations: [{ input_tokens: 9000 }] },
    });
  });

  it.each<[Script, object[]]>([
    [{ stopReason: "refusal" }, []],
    [{ content: [{ type: "compaction", content: null }] }, [{ type: "compaction", content: null }]],
  ])("withhold a summary with %j", async (script, content) => {
    const { sim, send } = setup();
    sim.summary(script);
    expect((await send([user()], summarize)).content).toEqual(content);
  });

  it("replay raw events", async () => {
    const { sim, open } = setup();
    const events = [
      { type: "message_start", message: { id: "recorded" } },
      { type: "message_stop" },
    ];
    sim.reply({ events });
    expect(await collect(await open())).toEqual(events);
  });
});

describe("failures", () => {
  it("sends an HTTP error with its code and headers", async () => {
    const { sim, open } = setup();
    const code = "compaction_unavailable";
    const { done } = sim.summary({ error: { status: 529, code, headers: { "retry-after": "3" } } });
    const error = await open(summarize).catch((reason: { headers: Headers }) => reason);
    expect(error).toMatchObject({ status: 529, type: "overloaded_error", errorCode: code });
    expect((error as { headers: Headers }).headers.get("retry-after")).toBe("3");
    expect(await done).toMatchObject({ status: 529, error: { code }, state: "finished" });
  });

  it("rejects the fetch", async () => {
    const { sim, open } = setup();
    sim.reply({ networkError: true });
    await expect(open()).rejects.toThrow(APIConnectionError);
    expect(sim.openRequests).toBe(0);
  });

  it.each([
    ["error", expect.objectContaining({ type: "overloaded_error", status: undefined })],
    ["reset", expect.any(APIConnectionError)],
    ["close", "ended"],
  ] as const)("ends a stream early with %s", async (how, outcome) => {
    const { sim, open } = setup();
    sim.reply({ fail: { at: isDelta, with: how } });
    const events: StreamEvent[] = [];
    const end = await collect(await open(), events).then(
      () => "ended",
      (error: unknown) => error,
    );
    expect(end).toEqual(outcome);
    expect(types(events)).toEqual(["message_start", "content_block_start"]);
    expect(sim.openRequests).toBe(0);
  });

  it("fails a request that does not stream as a whole", async () => {
    const { sim, send } = setup();
    sim.reply({ fail: { at: 2, with: "error" } });
    expect(await failure(send())).toMatchObject({ status: 529 });
  });
});

describe("holds", () => {
  it("keeps a summary open while replies go by", async () => {
    const { sim, send } = setup();
    const summary = sim.summary({ hold: "response" });
    const pending = send([user()], summarize);
    await summary.held;
    await send();
    expect(await summary.request).toMatchObject({ kind: "summary", state: "open", status: 0 });
    expect(sim.openRequests).toBe(1);
    summary.release();
    expect((await pending).stop_reason).toBe("compaction");
  });

  it.each([[2], [isDelta]])("pauses a stream before the event at %s", async (hold) => {
    const { sim, open } = setup();
    const reply = sim.reply({ hold });
    const events: StreamEvent[] = [];
    const reading = collect(await open(), events);
    await reply.held;
    await collect(await open());
    expect(types(events)).toEqual(["message_start", "content_block_start"]);
    reply.release();
    expect(types(await reading).at(-1)).toBe("message_stop");
  });

  it("ends a held response when the caller aborts", async () => {
    const { sim, open } = setup();
    const controller = new AbortController();
    const reply = sim.reply({ hold: "response" });
    const pending = open({}, controller.signal);
    await reply.held;
    controller.abort();
    await expect(pending).rejects.toThrow(APIUserAbortError);
    expect((await reply.done).state).toBe("aborted");
  });

  it("holds a script from `respond` until the caller aborts", async () => {
    const { sim, open, send } = setup();
    sim.configure({ respond: ({ body }) => (body.stream ? { hold: 2 } : undefined) });
    const controller = new AbortController();
    const reading = collect(await open({}, controller.signal));
    await send();
    await new Promise(setImmediate);
    controller.abort();
    expect(await reading).toHaveLength(2);
    expect(sim.requests[0]!.state).toBe("aborted");
  });

  it("ends a held stream when the caller aborts", async () => {
    const { sim, open } = setup();
    const controller = new AbortController();
    const reply = sim.reply({ hold: 2 });
    const reading = collect(await open({}, controller.signal));
    await reply.held;
    controller.abort();
    expect(await reading).toHaveLength(2);
    expect((await reply.done).state).toBe("aborted");
  });

  it("makes nothing ahead of the reader, and ends when the body is cancelled", async () => {
    const { sim, open } = setup();
    const reached: number[] = [];
    const reply = sim.reply({ hold: (_, index) => reached.push(index) < 0 });
    const reader = (await open().asResponse()).body!.getReader();
    await reader.read();
    await collect(await open());
    expect(reached).toEqual([0]);
    await reader.cancel();
    expect((await reply.done).state).toBe("aborted");
  });
});

describe("time", () => {
  const useFakeTimers = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });

  it("uses no timers at an instant pace", async () => {
    useFakeTimers();
    expect(types(await collect(await setup().open())).at(-1)).toBe("message_stop");
  });

  it("paces the first token and each delta", async () => {
    useFakeTimers();
    const { sim, open } = setup({ pace: { firstTokenMs: 100, deltaMs: 10 } });
    sim.reply({ content: ["abc"], deltaChars: 1 });
    const events: StreamEvent[] = [];
    const reading = collect(await open(), events);
    await vi.advanceTimersByTimeAsync(99);
    expect(types(events)).toEqual(["message_start"]);
    await vi.advanceTimersByTimeAsync(21);
    expect(events.filter(isDelta)).toHaveLength(2);
    await vi.advanceTimersByTimeAsync(10);
    expect(types(await reading).at(-1)).toBe("message_stop");
  });

  it("delays summaries once configured to", async () => {
    useFakeTimers();
    const { sim, send } = setup();
    sim.configure({ summaryDelayMs: 500 });
    const { request } = sim.summary();
    const pending = send([user()], summarize);
    await request;
    await vi.advanceTimersByTimeAsync(499);
    expect(sim.openRequests).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    expect((await pending).stop_reason).toBe("compaction");
  });
});

describe("the request log", () => {
  it("keeps the newest requests, refused ones included", async () => {
    const { sim, client, send } = setup({ keepRequests: 2 });
    await send();
    await failure(send([], { betas: [COMPACT] }));
    await client.beta.models.retrieve("claude-opus-5-6");
    expect(sim.requests).toMatchObject([
      {
        kind: "reply",
        body: { messages: [] },
        betas: [COMPACT],
        headers: { "anthropic-version": "2026-10-21" },
        status: 400,
        error: { type: "invalid_request_error" },
      },
      { kind: "other", status: 200, state: "finished" },
    ]);
  });
});

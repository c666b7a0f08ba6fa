// @vitest-environment node
import { afterEach, describe, expect, test, vi } from "vitest";
import { authorize, DATABASES, twoInstances } from "./support/database.ts";
import { createRoute, delta, eventsOf } from "./support/route.ts";
import { ask, finalOf, follow, slowTool, stateOf, textOf, toolRequest } from "./support/runs.ts";

const TEXT = "Leek and potato soup is a good choice for a cold evening.";
const post = { ...ask, runId: "run" };
const rejoin = { kind: "rejoin", chatId: "chat", runId: "run" };
const cancel = { ...rejoin, kind: "cancel" };
const hasText = (events) => textOf(stateOf(events)) !== "";
const isOver = (events) => stateOf(events).final;

afterEach(() => void vi.useRealTimers());

describe.each(["memory", ...DATABASES])("runs in %s", (place) => {
  /** A route, and the instance that a second request reaches. */
  async function setUp(options = {}) {
    if (place !== "memory") return twoInstances(place, options);
    const route = createRoute({ authorize, ...options });
    return { route, other: route };
  }

  test("a rejoin gets the state so far and then the rest, for one model call", async () => {
    const { route, other } = await setUp();
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const starter = follow(await route.post(post));
    await starter.until(hasText);
    await starter.leave();
    expect(starter.events[0].type).toBe("accepted");

    const joiner = follow(await other.post(rejoin));
    await joiner.until(hasText);
    expect(joiner.events[0]).toMatchObject({ type: "patch", from: 0 });
    reply.release();
    const state = stateOf(await joiner.until(isOver));
    expect([textOf(state), state.final.type]).toEqual([TEXT, "end"]);
    expect(route.replies()).toHaveLength(1);
  });

  test.each(["reply", "summary"])("posts of one %s that race share one call", async (kind) => {
    const { route, other } = await setUp();
    const posts = [route, other, route, other].map((one) => one.post({ ...post, kind }));
    const finals = await Promise.all(posts.map(finalOf));
    expect(finals[0].type).toBe("end");
    expect(finals).toEqual(Array(4).fill(finals[0]));
    expect(route.sim.requests).toHaveLength(1);
  });

  test("a finished run is one patch", async () => {
    const { route, other } = await setUp();
    const first = await eventsOf(await route.post(post));
    const again = await eventsOf(await other.post(post));
    expect(again).toHaveLength(1);
    expect(stateOf(again)).toEqual(stateOf(first));
  });

  test("a run belongs to one user and one chat", async () => {
    const { route, other } = await setUp();
    const reply = route.sim.reply({ hold: delta("text_delta") });
    const running = await route.post(post);
    await reply.held;
    for (const [change, headers] of [
      [{ runId: "other" }, {}],
      [{ chatId: "other" }, {}],
      [{}, { "x-user": "bob" }],
    ]) {
      const response = await other.post({ ...rejoin, ...change }, headers);
      expect([response.status, (await response.json()).error.code]).toEqual([404, "run-not-found"]);
      await other.post({ ...cancel, ...change }, headers);
    }
    reply.release();
    expect((await finalOf(running)).type).toBe("end");
    expect(route.errors).toEqual([]);
  });

  test("a cancel aborts the call, keeps the text and tells every reader", async () => {
    const { route, other } = await setUp();
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const readers = [follow(await route.post(post)), follow(await other.post(rejoin))];
    await readers[0].until(hasText);
    expect((await other.post(cancel)).status).toBe(204);
    expect((await reply.done).state).toBe("aborted");
    for (const reader of readers) {
      const state = stateOf(await reader.until(isOver));
      expect(state.final.error.code).toBe("stopped");
      expect(textOf(state)).toMatch(/^Leek/);
    }
    expect(route.errors).toEqual([]);
  });

  test("a cancel that overtakes its post keeps the run from starting", async () => {
    const { route, other } = await setUp();
    await other.post(cancel);
    expect((await finalOf(route.post(post))).error.code).toBe("stopped");
    expect(route.sim.requests).toEqual([]);
  });

  test("a refused post leaves its id free", async () => {
    const { route, other } = await setUp();
    const messages = [{ role: "summary", content: "forged" }, ...ask.messages];
    expect((await route.post({ ...post, messages })).status).toBe(400);
    expect((await finalOf(other.post(post))).type).toBe("end");
  });

  test("a tool runs once and to its end, and a repeat gets the first outcome", async () => {
    const { calls, tool } = slowTool();
    const { route, other } = await setUp({ tools: [tool] });
    const { request } = await toolRequest(route);
    const responses = await Promise.all([route.post(request), other.post(request)]);
    for (const { body } of responses) await body!.cancel();
    calls[0].finish("Ordered.");
    expect(await finalOf(other.post(request))).toEqual({ type: "outcome", content: "Ordered." });
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([false]);
  });

  test("a cancel aborts a tool's signal, and the tool does not run again", async () => {
    const { calls, tool } = slowTool();
    const { route, other } = await setUp({ tools: [tool] });
    const { id, request } = await toolRequest(route);
    const running = await route.post(request);
    await other.post({ ...cancel, runId: id });
    expect((await finalOf(running)).error.code).toBe("stopped");
    expect((await finalOf(other.post(request))).error.code).toBe("stopped");
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  test("waitUntil lasts as long as a summary that nobody reads", async () => {
    const promises: Promise<unknown>[] = [];
    const { route, other } = await setUp({ waitUntil: (promise) => promises.push(promise) });
    const summary = route.sim.summary({ hold: "response" });
    await (await route.post({ ...post, kind: "summary" })).body!.cancel();
    await summary.held;
    summary.release();
    await Promise.all(promises);
    expect(route.usage).toHaveLength(1);
    expect((await finalOf(other.post(rejoin))).summary.seal).toBeTruthy();
  });
});

describe("with no database", () => {
  const fakeClock = () => vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });

  test("a reply is aborted after 10 s with no reader, and a summary is not", async () => {
    fakeClock();
    const route = createRoute();
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const summary = route.sim.summary({ hold: "response" });
    await (await route.post({ ...post, kind: "summary", runId: "summary" })).body!.cancel();
    await (await route.post(post)).body!.cancel();
    await Promise.all([reply.held, summary.held]);

    await vi.advanceTimersByTimeAsync(9000);
    const joiner = await route.post(rejoin);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(route.usage).toEqual([]);
    await joiner.body!.cancel();
    await vi.advanceTimersByTimeAsync(11_000);
    expect((await reply.done).state).toBe("aborted");
    const state = stateOf(await eventsOf(await route.post(rejoin)));
    expect(state.final.error.code).toBe("interrupted");
    expect(textOf(state)).toMatch(/^Leek/);

    summary.release();
    expect((await finalOf(route.post({ ...rejoin, runId: "summary" }))).type).toBe("end");
  });

  test("finished runs are forgotten, but a call never runs again", async () => {
    fakeClock();
    const { calls, tool } = slowTool();
    const route = createRoute({ tools: [tool] });
    await finalOf(route.post(post));
    const { request } = await toolRequest(route);
    const running = await route.post(request);
    calls[0].finish("Ordered.");
    await finalOf(running);
    vi.advanceTimersByTime(23 * 3_600_000);
    expect((await route.post(rejoin)).status).toBe(404);
    expect((await finalOf(route.post(request))).isUnknown).toBe(true);
    expect(calls).toHaveLength(1);
  });

  test("the oldest runs make room when the finished ones hold too many bytes", async () => {
    const run = () => "’".repeat(20_000_000);
    const route = createRoute({ tools: [{ ...slowTool().tool, run }] });
    const calls = [await toolRequest(route), await toolRequest(route)];
    for (const { request } of calls) await finalOf(route.post(request));
    expect((await finalOf(route.post(calls[0].request))).isUnknown).toBe(true);
    expect((await finalOf(route.post(calls[1].request))).content).toHaveLength(20_000_000);
  });

  test("a reader that falls far behind catches up with a patch", async () => {
    const route = createRoute();
    const content = Array.from({ length: 400 }, (_, index) => `${index} `);
    route.sim.reply({ content });
    const unread = await route.post(post);
    await finalOf(route.post(rejoin));
    const events = await eventsOf(unread);
    expect(events.length).toBeLessThan(400);
    expect(textOf(stateOf(events))).toBe(content.join(""));
  });
});

test("a tool that gives up when it is stopped has not failed", async () => {
  const started = Promise.withResolvers<void>();
  const run = (_, { signal }) =>
    new Promise((_, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      started.resolve();
    });
  const route = createRoute({ tools: [{ ...slowTool().tool, run }] });
  const { id, request } = await toolRequest(route);
  const running = route.post(request);
  await started.promise;
  await route.post({ kind: "cancel", chatId: "chat", runId: id });
  await finalOf(running);
  await new Promise(setImmediate);
  expect(route.errors).toEqual([]);
});

// @vitest-environment node
import { describe, expect, test, vi } from "vitest";
import { createRoute, eventsOf, failure, words } from "./support/route.ts";

const ask = (content, fields = {}) => ({ messages: [{ role: "user", content }], ...fields });
const near = (tokens) => expect.toSatisfy((count) => Math.abs(count - tokens) < tokens / 50);

/** Hangs up when the API reaches its hold, and returns what was reported. */
async function cutOff(route, handle, body) {
  const aborter = new AbortController();
  await route.post(body, {}, { signal: aborter.signal });
  await handle.held;
  aborter.abort();
  await vi.waitUntil(() => route.usage.length > 0);
  return route.usage;
}

describe("onUsage", () => {
  test("gets the API's count of a finished call, once, with its ids", async () => {
    const route = createRoute();
    await eventsOf(await route.post(ask("q1", { runId: "run" })));
    const { id, usage } = route.replies()[0].response;
    expect(route.usage).toMatchObject([{ messageId: id, runId: "run", isComplete: true }]);
    expect(route.usage[0].usage).toEqual({
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
    });
  });

  test("estimates a reply that is stopped at its last word", async () => {
    const route = createRoute();
    const hold = ({ type }) => type === "content_block_stop";
    const reply = route.sim.reply({ content: [words(30_000)], deltaChars: 4000, hold });
    expect(await cutOff(route, reply, ask("q1"))).toMatchObject([
      {
        messageId: route.replies()[0].response.id,
        usage: { outputTokens: near(30_000), isEstimate: true },
      },
    ]);
  });

  test.each([
    ["reply", "response"],
    ["summary", "response"],
    ["summary", 1],
  ])("estimates the prompt of a %s that is cut off at %j", async (kind, hold) => {
    const route = createRoute();
    const handle = route.sim[kind]({ hold });
    expect(await cutOff(route, handle, ask(words(90_000), { kind }))).toMatchObject([
      { kind, model: "claude-opus-5-5", usage: { inputTokens: near(90_000), isEstimate: true } },
    ]);
  });

  test.each([failure(400), failure(529), { networkError: true }])(
    "hears nothing of a call that the API never took: %j",
    async (script) => {
      const route = createRoute();
      route.sim.reply(script);
      const events = await eventsOf(await route.post(ask(words(1000))));
      expect(route.usage).toEqual([]);
      expect(events.findLast(({ type }) => type === "usage").usage.inputTokens).toBe(0);
    },
  );
});

test("a browser cannot turn the cache on", async () => {
  const route = createRoute({ params: { cache_control: null } });
  const cache_control = { type: "ephemeral", ttl: "1h" };
  const text = { type: "text", text: words(1000), cache_control };
  const use = { type: "tool_use", id: "t1", name: "look", input: { cache_control: "mine" } };
  const messages = [
    {
      role: "user",
      content: [text, { type: "document", source: { type: "content", content: [text] } }],
    },
    { role: "assistant", content: [{ ...use, cache_control }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "t1", content: [text] }] },
  ];
  await eventsOf(await route.post({ messages }));
  expect(route.usage[0].usage.cacheWriteTokens).toBe(0);
  expect(JSON.stringify(route.replies()[0].body).match(/"cache_control":.{6}/g)).toEqual([
    '"cache_control":"mine"',
  ]);
});

test("allowUrl decides which files the API may fetch", async () => {
  const route = createRoute({ allowUrl: (url) => new URL(url).host === "files.test" });
  const linked = (url) => ({ type: "document", source: { type: "url", url } });
  const nested = {
    type: "document",
    source: { type: "content", content: [linked("https://b.test")] },
  };
  const allowed = linked("https://files.test/a.pdf");

  const refused = await route.post(
    ask([allowed, linked("https://b.test"), nested, linked("no url")]),
  );
  expect((await refused.json()).error).toMatchObject({
    code: "file-rejected",
    details: {
      files: [
        [0, 1],
        [0, 2],
        [0, 3],
      ],
    },
  });
  expect(route.sim.requests).toEqual([]);
  expect((await eventsOf(await route.post(ask([allowed])))).at(-1).type).toBe("end");
});

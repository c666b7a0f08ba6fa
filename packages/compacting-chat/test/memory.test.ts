// @vitest-environment node
import { describe, expect, test } from "vitest";
import { createRoute, eventsOf, words } from "./support/route.ts";

const ask = (text, fields = {}) => ({ messages: [{ role: "user", content: text }], ...fields });
const keys = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, 0]));

test.each([
  [
    "a large `body`",
    ask("q1", { body: { page: words(70_000) } }),
    "bad-request",
    "`body` is over 256 KiB",
  ],
  ["a great many keys", ask("q1", { body: keys(510_000) }), "body-too-large", "over 500000 values"],
])("%s is refused", async (_, body, code, problem) => {
  const response = await createRoute().post(body);
  expect((await response.json()).error).toMatchObject({
    code,
    message: expect.stringContaining(problem),
  });
});

describe("maxBytesInFlight", () => {
  async function busyRoute() {
    const route = createRoute({ maxBytesInFlight: 100_000 });
    const reply = route.sim.reply({ hold: "response" });
    const first = await route.post(ask(words(50_000), { runId: "first" }));
    await reply.held;
    return { route, reply, first };
  }

  test("turns away a second large request until the first one's run has ended", async () => {
    const { route, reply, first } = await busyRoute();
    // The run goes on with no reader, and so does its need for memory.
    await first.body!.cancel();
    const refused = await route.post(ask(words(30_000)));
    expect(refused.status).toBe(503);
    expect((await refused.json()).error.code).toBe("overloaded");

    reply.release();
    await eventsOf(await route.post({ kind: "rejoin", runId: "first" }));
    for (const _ of [1, 2, 3]) {
      expect((await eventsOf(await route.post(ask(words(30_000))))).at(-1).type).toBe("end");
    }
  });

  test.each([
    ["text", ask(words(15_000)), 200],
    ["text that takes two bytes a character", ask(`${words(15_000)}’`), 503],
    ["many small values", ask("q1", { other: Array(5000).fill(0) }), 503],
  ])("weighs %s by the memory that it takes", async (_, body, status) => {
    const { route } = await busyRoute();
    expect((await route.post(body)).status).toBe(status);
  });

  test("lets a stop through when it is full", async () => {
    const { route, reply } = await busyRoute();
    route.sim.reply({ hold: "response" });
    expect((await route.post(ask(words(24_900)))).status).toBe(200);
    await route.post({ kind: "cancel", runId: "first", body: { note: words(200) } });
    expect((await reply.done).state).toBe("aborted");
  });
});

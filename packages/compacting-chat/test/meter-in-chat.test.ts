import { expect, test, vi } from "vitest";
import { setup } from "./support/chat.tsx";
import { failure, words } from "./support/route.ts";

test.each([
  ["at its last word", ({ type }) => type === "content_block_stop", 3000],
  ["before it starts", "response", 0],
])("a reply stopped %s has the same estimate on both sides", async (_, hold, outputTokens) => {
  const { chat, route, sim } = setup({ route: { params: { cache_control: null } } });
  const reply = sim.reply({ content: [words(3000)], deltaChars: 4000, hold } as any);
  void chat.sendMessage(words(9000));
  await reply.held;
  await vi.waitUntil(
    () => outputTokens === 0 || JSON.stringify(chat.messages[1] ?? "").length > 12_000,
  );
  chat.stop();
  await vi.waitUntil(() => route.usage.length > 0);

  expect(chat.usage).toEqual(route.usage[0].usage);
  expect(chat.usage).toMatchObject({ outputTokens, isEstimate: true });
  expect(chat.usage.inputTokens).toBeGreaterThan(9000);
});

test("a request that the API turned down adds nothing", async () => {
  const { chat, route, sim, turns } = setup();
  sim.reply(failure(529));
  await turns(1);
  expect([chat.usage]).toEqual(route.usage.map(({ usage }) => usage));
});

test("a refusal says why, for a reply and for a summary", async () => {
  const { chat, sim, turns } = setup();
  const stopDetails = { category: "cyber", explanation: "Not that." };
  const refusal = {
    content: [],
    stopReason: "refusal",
    stopDetails: { type: "refusal", ...stopDetails },
  };
  await turns(1);
  sim.summary(refusal);
  await chat.compact({ keepTurns: 0 });
  expect(chat.compaction.error).toMatchObject({ code: "refusal", details: { stopDetails } });
  sim.reply(refusal);
  await chat.sendMessage("q2");
  expect(chat.error).toMatchObject({ code: "refusal", details: { stopDetails } });
});

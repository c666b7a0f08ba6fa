import { describe, expect, test } from "vitest";
import { png } from "./support/files.ts";
import { openPage } from "./support/page.ts";
import {
  browserTool,
  call,
  createRoute,
  SECRET,
  thinking,
  thinkingIn,
  words,
} from "./support/route.ts";
import { memoryStorage } from "./support/store.ts";

const settled = ({ until }) => until(({ compaction }) => compaction.status !== "running");
const dropsIn = (route) =>
  route.sim.requests.flatMap(({ response }) => response?.input_transformations ?? []);

test("a new system prompt at turn 4 of 40 drops the three old blocks, and no more", async () => {
  const route = createRoute({ thinkingMismatch: "drop_block" });
  const page = openPage(route, { compaction: { atTokens: 1200 } });
  for (let turn = 1; turn <= 40; turn++) {
    if (turn === 4) route.deploy({ system: "It is Tuesday." });
    route.sim.reply(words(100));
    await page.chat.sendMessage(`q${turn}`);
    await settled(page);
  }
  expect(route.summaries().length).toBeGreaterThan(3);
  expect(dropsIn(route)).toHaveLength(3);
  expect(thinkingIn(route.replies().at(-1)).length).toBeGreaterThan(1);
  expect(page.chat.messages[1]!.droppedThinking).toEqual([
    { blockIndex: 0, reason: "prefix_binding_mismatch", cause: "the system prompt changed" },
  ]);
});

test.each(["before", "during"])(
  "a deploy %s a summary costs no thinking made since",
  async (when) => {
    const route = createRoute({ thinkingMismatch: "drop_block" });
    const { chat, turns } = openPage(route);
    const deploy = () => route.deploy({ system: "It is Tuesday." });
    await turns(1);
    if (when === "before") deploy();
    const summary = route.sim.summary({ hold: "response" });
    const compacted = chat.compact({ keepTurns: 0 });
    await summary.held;
    if (when === "during") deploy();
    await turns(2);
    summary.release();
    await compacted;
    await turns(3);
    const last = route.replies().at(-1);
    expect([thinkingIn(last).length, last.response.input_transformations]).toEqual([1, []]);
  },
);

describe("an attached file", () => {
  function pdf(pages, bytes = 0) {
    const scan = `1 0 obj\n<< /Length ${bytes} >>\nstream\n${"x".repeat(bytes)}\nendstream\nendobj\n`;
    return new File([`%PDF-1.4\n${scan}${"<< /Type /Page >>\n".repeat(pages)}%%EOF`], "report.pdf");
  }

  test.each([
    ["35 pages", () => pdf(35)],
    ["13 MB", () => pdf(2, 13_000_000)],
  ])("of %s is still there for a follow-up", async (_, file) => {
    const route = createRoute();
    const page = openPage(route);
    await page.chat.sendMessage({ text: "q1", files: [file()] });
    await settled(page);
    await page.turns(2);
    expect([route.sent()[0], route.summaries()]).toEqual(["[document] q1", []]);
  });

  test("is shown beside the tokens that count", async () => {
    const { chat } = openPage(createRoute());
    await chat.sendMessage({ text: "q1", files: [pdf(35)] });
    expect(chat.context.tokens).toBeLessThan(1000);
    expect(chat.context.fileTokens).toBeGreaterThan(100_000);
  });

  test("in a recent turn stays when text makes a summary due", async () => {
    const route = createRoute();
    const page = openPage(route, { compaction: { atTokens: 2000 } });
    route.sim.reply(words(900));
    await page.chat.sendMessage("q1");
    route.sim.reply(words(1500));
    await page.chat.sendMessage({ text: "q2", files: [png()] });
    await page.turns(3);
    await settled(page);
    await page.turns(4);
    expect(route.sent().slice(0, 2)).toEqual(["[compaction]", "[image] q2"]);
  });
});

describe("the model is told", () => {
  const tools = [browserTool("order")];

  test("that a call ran, though the reply to its result was a refusal", async () => {
    const route = createRoute({ tools });
    const { chat, turns } = openPage(route, { tools: { order: () => "Ordered" } });
    route.sim.reply({ content: [thinking(), call("order")] });
    route.sim.reply({ stopReason: "refusal" });
    await chat.sendMessage("q1");
    await turns(2);
    const [result] = route.replies().at(-1).body.messages[2].content;
    expect([result.is_error, result.content]).toEqual([
      undefined,
      expect.stringContaining("ran and succeeded"),
    ]);
  });

  test("the results in messages that came from another chat", async () => {
    const route = createRoute({ tools });
    const first = openPage(route, { tools: { order: () => "Ordered" } });
    route.sim.reply({ content: [thinking(), call("order")] });
    await first.chat.sendMessage("q1");
    await openPage(route, { id: "copy", initialMessages: first.chat.messages }).turns(2);
    expect(route.replies().at(-1).body.messages[2].content).toMatchObject([{ content: "Ordered" }]);
    expect(route.faults()).toEqual([]);
  });

  test("that a call of another chat was cancelled, and did not fail", async () => {
    const route = createRoute({ tools });
    const first = openPage(route, { tools: { order: "ask-user" } });
    route.sim.reply({ content: [call("order")] });
    await first.chat.sendMessage("q1");
    await first.turns(2);
    const { toolCalls } = first.chat.messages[1]!;
    expect(Object.values(toolCalls!)).toEqual([{ status: "cancelled" }]);
    const copy = openPage(route, { id: "copy", initialMessages: first.chat.messages });
    expect(copy.chat.messages[1]!.toolCalls).toEqual(toolCalls);
  });
});

describe("a seal that does not open", () => {
  const OTHER = "another secret that is long enough to use";

  async function compacted(options = {}) {
    const route = createRoute({ instructions: "Be brief." });
    const page = openPage(route, typeof options === "function" ? options(route) : options);
    await page.turns(1, 2);
    await page.chat.compact({ keepTurns: 1 });
    await page.turns(3);
    return { route, page };
  }

  test("at one instance costs nothing", async () => {
    const stray = createRoute({ secret: OTHER });
    let isStray = false;
    const { route, page } = await compacted((route) => ({
      fetch: (url, init) => (isStray ? ((isStray = false), stray) : route).fetch(url, init),
    }));
    isStray = true;
    await page.turns(4);
    expect([route.sent()[0], route.summaries().length, page.events("left-out")]).toEqual([
      "[compaction]",
      1,
      [],
    ]);
  });

  test("for a whole turn is used again afterwards, and no summary is bought", async () => {
    const storage = memoryStorage();
    const { route, page } = await compacted({ storage, compaction: { atTokens: 1500 } });
    route.deploy({ secret: OTHER });
    route.sim.reply(words(1500));
    await page.chat.sendMessage("q4").then(page.chat.flush);
    await settled(page);
    expect([route.sent()[0], route.summaries().length]).toEqual(["q1", 1]);
    page.close();
    route.deploy({ secret: SECRET });
    await openPage(route, { storage }).turns(5, 6);
    expect([route.sent()[0], route.faults()]).toEqual(["[compaction]", []]);
  });

  test("for good gives way to a new summary", async () => {
    const { route, page } = await compacted({ compaction: { atTokens: 1500 } });
    route.deploy({ secret: OTHER });
    for (const number of [4, 5, 6, 7]) {
      route.sim.reply(words(600));
      await page.chat.sendMessage(`q${number}`);
      await settled(page);
    }
    const posts = route.posts.length;
    await page.turns(8);
    expect([route.sent()[0], route.posts.length - posts, route.faults()]).toEqual([
      "[compaction]",
      1,
      [],
    ]);
  });
});

test("what the route said of itself outlives a reload", async () => {
  const [route, storage] = [createRoute({ system: words(150) }), memoryStorage()];
  const before = openPage(route, { storage });
  await before.turns(1, 2);
  await before.chat.compact({ keepTurns: 1 }).then(before.chat.flush);
  const after = openPage(route, { storage });
  await after.idle();
  expect(after.chat.context).toEqual(before.chat.context);
  expect(after.chat.context.tokens).toBeGreaterThan(150);
});

test("a summary that a time limit keeps cutting off is never asked for again as it was", async () => {
  const route = createRoute();
  const cutOff = { fail: { at: 1, with: "error", type: "timeout_error" } };
  route.sim.configure({
    respond: ({ kind, body }) =>
      kind === "summary" && body.messages.length > 6 ? cutOff : undefined,
  });
  const page = openPage(route);
  await page.turns(1, 2, 3, 4, 5, 6);
  await page.chat.compact({ keepTurns: 1 });
  const failed = route.summaries().filter(({ body }) => body.messages.length > 6);
  expect(failed).toHaveLength(1);
  expect(page.chat.compaction).toMatchObject({
    status: "idle",
    throughId: page.chat.messageIds[9],
  });
});

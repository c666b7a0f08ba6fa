// @vitest-environment node
import { describe, expect, test, vi } from "vitest";
import { createApp, MODES } from "./support/app.ts";
import { photo } from "./support/database.ts";
import { browserTool, call, SECRET, thinking, thinkingIn, words } from "./support/route.ts";

/** Gives another answer each time, as an index that changes would. */
function counting() {
  let count = 0;
  return vi.fn<(context: any) => any>(() => `doc${++count}`);
}

describe.each(MODES)("%s", (mode) => {
  test("it gets the question, and what it returns goes before it, unseen by the page", async () => {
    const retrieve = vi.fn<(context: any) => any>(() => "The secret policy");
    const app = createApp(mode, { retrieve }, { body: { team: 4 } });
    await app.page.turns(1);
    await app.chat.sendMessage({ text: "q2", hiddenContext: "Invoice 7" });
    expect(retrieve.mock.lastCall![0]).toMatchObject({
      question: "q2",
      hiddenContext: "Invoice 7",
      history: [{ role: "user" }, { role: "assistant" }],
      user: { id: "ann" },
      chatId: "chat",
      body: { team: 4 },
    });
    expect(app.route.sent()).toEqual([
      "The secret policy q1",
      "a1",
      "The secret policy Invoice 7 q2",
    ]);
    expect(await app.chat.exportChat()).not.toContain("secret policy");
  });

  test("it runs once for a question, whatever happens to the chat", async () => {
    const retrieve = counting();
    const options = { retrieve, instructions: "Be brief.", tools: [browserTool("look")] };
    const app = createApp(mode, options, { tools: { look: () => "Leeks" } });
    app.sim.reply({ error: { status: 401 } });
    await app.chat.sendMessage("q1");
    await app.reload();
    app.sim.reply({ error: { status: 529, headers: { "retry-after": "0" } } });
    app.sim.reply({ content: [thinking(), call("look")] });
    await app.chat.retry();
    await app.chat.regenerate();
    expect(app.route.sent()[0]).toBe("doc1 q1");

    const second = await app.busy("q2");
    const third = app.chat.sendMessage("q3");
    second.release();
    await third;
    await app.chat.compact({ keepTurns: 2 });
    expect(JSON.stringify(app.route.summaries()[0].body)).toContain("doc1");
    await app.moveByExport();
    app.sim.reply("a3");
    await app.chat.regenerate();
    await app.page.turns(4);

    expect(app.route.sent().filter((line) => line.startsWith("doc"))).toEqual([
      "doc2 q2",
      "doc3 q3",
      "doc4 q4",
    ]);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(2);
    expect(app.route.faults()).toEqual([]);
  });

  test("a regeneration straight after a stop uses what was retrieved", async () => {
    const app = createApp(mode, { retrieve: counting() });
    await app.busy("q1");
    await app.page.until(({ route }) => route !== undefined);
    await app.chat.regenerate();
    await app.page.turns(2);
    expect(app.route.sent()).toEqual(["doc1 q1", expect.any(String), "doc2 q2"]);
    expect(app.route.faults()).toEqual([]);
  });

  test("an edited question is a new one, and each branch keeps its own", async () => {
    const app = createApp(mode, { retrieve: counting() });
    await app.page.turns(1);
    const { id } = app.chat.messages[0];
    await app.chat.edit(id, "q1 again");
    expect(app.route.sent()).toEqual(["doc2 q1 again"]);
    app.chat.switchBranch(id);
    await app.chat.edit(app.chat.messages[1].id, "mine");
    await app.page.turns(2);
    expect(app.route.sent()).toEqual(["doc1 q1", "mine", "doc3 q2"]);
  });

  test("a reply from before the route had it keeps its thinking", async () => {
    const app = createApp(mode);
    await app.page.turns(1);
    const { id } = app.chat.messages[1];
    app.route.deploy({ retrieve: counting() });
    await app.chat.regenerate();
    expect(app.route.sent()).toEqual(["doc1 q1"]);
    app.chat.switchBranch(id);
    await app.page.turns(2);
    expect(app.route.sent()).toEqual(["q1", "a1", "doc2 q2"]);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(1);
    expect(app.route.faults()).toEqual([]);
  });

  test("citations of it show, and cost no thinking in a swap", async () => {
    const content = [{ type: "text", text: "Refunds take five days." }];
    const retrieve = ({ question }) => [
      { type: "search_result", source: question, title: "FAQ", content },
    ];
    const app = createApp(mode, { retrieve });
    for (const [index, source] of ["q1", "q2", "q3"].entries()) {
      const citations = [{ type: "search_result_location", source, search_result_index: index }];
      app.sim.reply({ content: [thinking(), { type: "text", text: "Five days.", citations }] });
      await app.chat.sendMessage(source);
    }
    await app.chat.compact({ keepTurns: 2 });
    await app.page.turns(4);
    expect(app.chat.messages[3].content[1].citations).toMatchObject([{ source: "q2" }]);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(2);
    expect(app.route.faults()).toEqual([]);
  });

  test("finding nothing counts as the one time", async () => {
    const retrieve = vi.fn<() => string>(() => " ");
    const app = createApp(mode, { retrieve });
    await app.page.turns(1);
    await app.chat.regenerate();
    expect(retrieve).toHaveBeenCalledOnce();
    expect(app.route.sent()).toEqual(["q1"]);
  });

  test("with a lost secret, the chat goes on without it, and later thinking holds", async () => {
    const app = createApp(mode, { retrieve: counting() });
    await app.page.turns(1);
    app.route.deploy({ secret: `another ${SECRET}` });
    await app.page.turns(2, 3);
    expect(app.route.sent()).toEqual(["q1", "a1", "doc2 q2", "a2", "doc3 q3"]);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(1);
    expect(app.route.faults()).toEqual([]);
  });
});

const [plain] = MODES;

test("if it throws, the turn fails as retryable, and the cause stays on the server", async () => {
  const retrieve = counting().mockRejectedValue(new Error("The index is at 10.0.0.7"));
  const app = createApp(plain, { retrieve });
  await app.chat.sendMessage("q1");
  expect(app.chat.error).toMatchObject({ code: "retrieve-failed", retryable: true });
  expect(app.chat.error.message).not.toContain("10.0.0.7");
  expect(app.route.errors[0].cause.message).toContain("10.0.0.7");
  expect(app.route.replies()).toEqual([]);
  retrieve.mockResolvedValue("doc");
  await app.chat.retry();
  expect(app.route.sent()).toEqual(["doc q1"]);
});

test("a stop aborts it", async () => {
  const retrieve = vi.fn<(context: any) => any>(() => new Promise(() => {}));
  const app = createApp(plain, { retrieve });
  void app.chat.sendMessage("q1");
  await vi.waitUntil(() => retrieve.mock.lastCall);
  app.chat.stop();
  await vi.waitFor(() => expect(retrieve.mock.lastCall![0].signal.aborted).toBe(true));
});

test("a value that is no block names the mistake", async () => {
  const app = createApp(plain, { retrieve: () => [{ id: 1, body: "A row" }] });
  await app.chat.sendMessage("q1");
  expect(app.chat.error).toMatchObject({
    code: "misconfigured",
    message: expect.stringContaining("`retrieve` must"),
  });
});

test("another user's seal does not open", async () => {
  const app = createApp(plain, { retrieve: counting() });
  await app.page.turns(1, 2);
  const { headers: _, ...request } = app.route.posts.at(-1);
  const response = await app.route.post({ ...request, runId: "other" }, { "x-user": "bob" });
  expect((await response.json()).error.code).toBe("seal-invalid");
});

test("its size counts towards a summary", async () => {
  const retrieve = () => words(3000);
  const app = createApp(plain, { retrieve }, { compaction: { atTokens: 8000, keepTurns: 1 } });
  await app.page.turns(1, 2, 3);
  await app.page.until(({ compaction }) => compaction.throughId);
  expect(app.chat.context.tokens).toBeGreaterThan(3000);
  expect(app.chat.context.tokens).toBeLessThan(6000);
});

describe("a file that the API refuses", () => {
  const refusal = (block) => ({
    error: { status: 400, message: `messages.0.content.${block}.image: Could not process image` },
  });

  test("costs the retrieval and not the question, if it was retrieved", async () => {
    const app = createApp(plain, { retrieve: () => [photo()] });
    for (let attempt = 0; attempt < 3; attempt++) app.sim.reply(refusal(0));
    await app.chat.sendMessage({ text: "q1", content: [photo(1)] });
    expect(app.route.sent()).toEqual(["[image] q1"]);
    expect(app.chat.messages[0].leftOut).toBeUndefined();
  });

  test("is found among the person's own, if it is theirs", async () => {
    const app = createApp(plain, { retrieve: () => [photo()] });
    app.sim.reply(refusal(1));
    await app.chat.sendMessage({ text: "q1", content: [photo(1), photo(2)] });
    expect(app.chat.messages[0].leftOut.files).toMatchObject([{ blockIndex: 0 }]);
  });
});

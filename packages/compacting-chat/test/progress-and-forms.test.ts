// @vitest-environment node
import { reporterOf } from "compacting-chat/server";
import { describe, expect, test } from "vitest";
import { createApp, MODES } from "./support/app.ts";
import { browserTool, call, eventsOf, thinking, thinkingIn, createRoute } from "./support/route.ts";
import { toolRequest } from "./support/runs.ts";

const callState = ({ messages }): any => Object.values(messages[1]?.toolCalls ?? {})[0];
const resultIn = ({ messages }): any => Object.values(messages[1].toolResults)[0];
const lastResult = (route) => route.replies().at(-1).body.messages[2].content[0];

/** A tool's body that reports, and then waits for `finish`. */
function reporting() {
  const { promise, resolve: finish } = Promise.withResolvers<void>();
  async function run({ reportProgress, setData }) {
    reportProgress({ done: 1 });
    reportProgress({ done: 2 });
    await promise;
    setData({ rows: ["for the page"] });
    return "Two rows.";
  }
  return { run, finish };
}

async function expectDataKeptFromModel(app) {
  await app.page.until(({ messages, status }) => messages.length === 3 && status === "ready");
  await app.page.turns(2);
  await app.chat.compact({ keepTurns: 1 });
  for (const move of [app.reload, app.moveByExport]) {
    await move();
    expect(callState(app.chat)).toEqual({ status: "done" });
    expect(resultIn(app.chat)).toMatchObject({
      content: "Two rows.",
      data: { rows: ["for the page"] },
    });
  }
  expect(JSON.stringify(app.sim.requests.map(({ body }) => body))).not.toContain("for the page");
  expect(app.route.faults()).toEqual([]);
}

describe.each(MODES)("%s", (mode) => {
  test("a server tool's progress shows, after a reload too, and its data stays", async () => {
    const { run, finish } = reporting();
    const tool = { ...browserTool("export"), run: (_, context) => run(reporterOf(context)) };
    const app = createApp(mode, { tools: [tool] });
    app.sim.reply({ content: [thinking(), call("export")] });
    void app.chat.sendMessage("q1");
    await app.page.until((chat) => callState(chat)?.progress?.done === 2);
    await app.reload();
    await app.page.until((chat) => callState(chat)?.progress?.done === 2);
    expect(callState(app.chat).status).toBe("running");
    finish();
    await expectDataKeptFromModel(app);
  });

  test("so do a browser tool's", async () => {
    const { run, finish } = reporting();
    const tools = { export: (_, context) => run(context) };
    const app = createApp(mode, { tools: [browserTool("export")] }, { tools });
    app.sim.reply({ content: [thinking(), call("export")] });
    void app.chat.sendMessage("q1");
    await app.page.until((chat) => callState(chat)?.progress?.done === 2);
    expect(callState(app.chat).status).toBe("running");
    finish();
    await expectDataKeptFromModel(app);
  });

  async function asked() {
    const tools = { address: "ask-user" };
    const app = createApp(mode, { tools: [browserTool("address")] }, { tools });
    await app.page.turns(0);
    app.sim.reply({ content: [thinking(), call("address", { why: "delivery" })] });
    await app.chat.sendMessage("q1");
    return app;
  }

  test("a form waits through a swap, a reload and an export, and is answered once", async () => {
    const app = await asked();
    await app.chat.compact({ keepTurns: 1 });
    await app.reload();
    await app.moveByExport();
    await app.page.idle();
    expect(app.chat).toMatchObject({
      status: "ready",
      inputRequests: [{ name: "address", input: { why: "delivery" } }],
    });

    const [{ id }] = app.chat.inputRequests;
    await Promise.all([app.chat.answer(id, { city: "Cork" }), app.chat.answer(id, "again")]);
    expect(app.route.replies()).toHaveLength(3);
    const { body } = app.route.replies().at(-1);
    expect(body.messages.at(-1).content).toMatchObject([{ content: '{"city":"Cork"}' }]);
    expect(thinkingIn({ body })).toHaveLength(1);
    expect(app.chat.inputRequests).toEqual([]);
    expect(app.route.faults()).toEqual([]);
  });

  test("a form does not block a typed message", async () => {
    const app = await asked();
    await app.page.turns(2);
    expect(app.route.sent().slice(-3)).toEqual(["[tool_use]", "[tool_result]", "q2"]);
    expect(app.chat.inputRequests).toEqual([]);
    expect(app.route.faults()).toEqual([]);
  });

  test("a form is asked again on the branch that left it open", async () => {
    const app = await asked();
    const { id } = app.chat.messages[3];
    await app.chat.regenerate();
    expect(app.chat.inputRequests).toEqual([]);
    app.chat.switchBranch(id);
    expect(app.chat.inputRequests).toHaveLength(1);
  });

  test("an answer that is not JSON is refused, and the form stays", async () => {
    const app = await asked();
    await app.chat.answer(app.chat.inputRequests[0].id, { amount: 1n });
    expect(app.chat.inputError.code).toBe("invalid-data");
    expect(app.chat.inputRequests).toHaveLength(1);
  });
});

test("data that is not JSON fails the tool, and not the turn", async () => {
  const run = (_, context) => reporterOf(context).setData(1n);
  const app = createApp(MODES[0], { tools: [{ ...browserTool("export"), run }] });
  app.sim.reply({ content: [call("export")] });
  await app.chat.sendMessage("q1");
  expect(lastResult(app.route)).toMatchObject({ is_error: true });
  expect(app.chat.status).toBe("ready");
});

test("a burst of progress leaves as its newest value", async () => {
  function run(_, context) {
    for (let done = 1; done <= 200; done++) reporterOf(context).reportProgress(done);
    return "Done.";
  }
  const route = createRoute({ tools: [{ ...browserTool("order"), run }] });
  const events = await eventsOf(await route.post((await toolRequest(route)).request));
  expect(events).toMatchObject([{ progress: 200 }, { type: "outcome" }]);
});

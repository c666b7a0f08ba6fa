import { describe, expect, test } from "vitest";
import { setup } from "./support/chat.tsx";
import { browserTool, call, failure, thinking } from "./support/route.ts";

const deferred = (name) => ({ ...browserTool(name), defer_loading: true });
const reference = (tool_name) => ({ type: "tool_reference", tool_name });

describe("a model that takes no system messages", () => {
  test("goes on with a chat that has some, and changing back keeps its thinking", async () => {
    const { chat, route, turns } = setup({ route: { instructions: "Be brief." } });
    await turns(1);
    route.deploy({ model: "claude-sonnet-4-6", instructions: undefined });
    await turns(2);
    expect(route.sent()).toEqual(["q1", "a1", "q2"]);

    route.deploy({ model: "claude-opus-5-5", instructions: "Be brief." });
    await turns(3);
    expect(route.sent()).toEqual(["q1", "system: Be brief.", "a1", "q2", "a2", "q3"]);
    expect(route.replies().at(-1).response.input_transformations).toEqual([]);
    expect(chat.error).toBeUndefined();
  });

  test("gets the instructions in its system prompt, and the active tools alone", async () => {
    const { route, turns } = setup({
      route: {
        model: "claude-sonnet-4-6",
        instructions: "Be brief.",
        tools: [browserTool("on"), browserTool("off"), deferred("late"), deferred("found")],
        activeTools: ["on", "late"],
      },
    });
    await turns(1);
    expect(route.replies()).toHaveLength(1);
    const { system, tools } = route.replies()[0].body;
    expect(system.map(({ text }) => text)).toEqual(["You help plan recipes.", "Be brief."]);
    expect(tools).toEqual([browserTool("on"), browserTool("late"), deferred("found")]);
  });

  test("is known by its refusal where its name says nothing", async () => {
    const { route, sim, turns, shown } = setup({ route: { instructions: "Be brief." } });
    sim.reply(failure(400, { message: "role 'system' is not supported on this model" }));
    await turns(1);
    expect(shown()).toEqual(["q1", "a1"]);
    expect(route.sent()).toEqual(["q1"]);
    expect(route.errors).toEqual([]);
  });

  test("has its errors traced to the right message", async () => {
    const { chat, route, sim, turns } = setup({ route: { instructions: "Be brief." } });
    await turns(1);
    route.deploy({ model: "claude-sonnet-4-6" });
    sim.reply(failure(400, { message: "messages.2.content.0: No." }));
    await chat.sendMessage("q2");
    expect(chat.messages.map(({ leftOut }) => leftOut?.reason)).toEqual([
      undefined,
      undefined,
      "rejected",
    ]);
  });
});

describe("a model that cannot compact", () => {
  test("reads an earlier summary as text", async () => {
    const { chat, route, sim, turns, shown } = setup();
    await turns(1, 2);
    sim.summary("Leeks were chosen.");
    await chat.compact({ keepTurns: 1 });
    route.deploy({ model: "claude-haiku-4-5" });
    await turns(3);
    expect(route.sent()).toEqual([expect.stringContaining("Leeks were chosen."), "q2", "a2", "q3"]);
    expect(shown().at(-1)).toBe("a3");
  });

  test("says so when a summary is asked for", async () => {
    const { chat, route, turns } = setup({ route: { model: "claude-haiku-4-5" } });
    await turns(1);
    await chat.compact({ keepTurns: 0 });
    expect(chat.compaction.error).toMatchObject({
      code: "misconfigured",
      message: expect.stringMatching(/claude-haiku-4-5 cannot write summaries.*summary\.model/),
    });
    expect(route.summaries()).toEqual([]);
  });
});

describe.each([
  ["alone", []],
  ["beside an MCP toolset", [{ type: "mcp_toolset", mcp_server_name: "shop" }]],
])("a deferred tool that is removed, %s,", (_, others) => {
  test("leaves the results that named it", async () => {
    const find = { ...browserTool("find"), run: () => [reference("gone"), reference("kept")] };
    const tools = [find, deferred("kept"), ...others];
    const { route, sim, turns, shown } = setup({
      route: { tools: [...tools, deferred("gone")], thinkingMismatch: "drop_block" },
    });
    const search = { type: "server_tool_use", id: "s1", name: "tool_search_tool_bm25", input: {} };
    const content = { tool_references: [reference("gone"), reference("kept")] };
    const found = { type: "tool_search_tool_result", tool_use_id: "s1", content };
    sim.reply({ content: [thinking(), search, found, call("find")] });
    await turns(1);
    route.deploy({ tools });
    await turns(2, 3);

    expect(shown().slice(-3)).toEqual(["a2", "q3", "a3"]);
    const sent = JSON.stringify(route.replies().at(-1).body.messages);
    expect(sent.match(/"tool_name":"\w+"/g)).toEqual(Array(2).fill('"tool_name":"kept"'));
  });
});

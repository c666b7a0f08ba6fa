import { describe, expect, it } from "vitest";
import {
  assistant,
  badRequest,
  call,
  COMPACT,
  defineTool,
  failure,
  found,
  MARK,
  result,
  search,
  setup,
  system,
  text,
  tokens,
  tool,
  toolChange,
  user,
  type Params,
  type Turn,
} from "./harness.ts";

const effort = system([], { output_config: { effort: "low" } });
const temporary = { clear_at: "next_user_message" };
const tools = [tool("look"), tool("later", { defer_loading: true })];

describe("system messages", () => {
  it.each<[string, Turn[], string, Params?]>([
    ["at the start", [system(), user()], "must follow a 'user' message"],
    ["after a reply", [user(), assistant(), system()], "must follow a 'user' message"],
    [
      "before a user message",
      [user(), system(), effort, user()],
      "must precede an 'assistant' message",
    ],
    [
      "on an older model",
      [user(), system()],
      "not supported on this model",
      { model: "claude-sonnet-5" },
    ],
    ["with effort and no beta", [user(), effort], "output_config: Extra inputs", { betas: [] }],
    [
      "with clear_at and no beta",
      [user(), system("a", temporary)],
      "clear_at: Extra inputs",
      { betas: [] },
    ],
    [
      "with clear_at and a breakpoint",
      [user(), system([text("a", MARK)], temporary)],
      "takes text blocks",
    ],
    ["that would hide a prefill", [user(), assistant(), effort], "prefill"],
  ])("refuses one %s", async (_, messages, error, more) => {
    expect(await failure(setup().send(messages, more))).toEqual(badRequest(error));
  });

  it.each<[string, Turn[]]>([
    ["a group after a user message", [user(), system(), system(), assistant(), user()]],
    ["one after a server result", [user(), assistant([search, found]), system()]],
    ["a change of effort after a reply", [user(), assistant(), effort, user()]],
  ])("accepts %s", async (_, messages) => {
    expect((await setup().send(messages)).stop_reason).toBe("end_turn");
  });

  it("stops counting a cleared message once a user message follows", async () => {
    const { send } = setup();
    const start = [user(), system(tokens(100), temporary)];
    expect((await send(start)).usage.input_tokens).toBe(102);
    expect((await send([...start, assistant(), user()])).usage.input_tokens).toBe(5);
  });
});

describe("tool changes", () => {
  const huge = tool("huge", { description: tokens(1_100_000) });

  it.each<[string, object, string, string?, Params?]>([
    [
      "without the beta",
      toolChange("removal", "look"),
      "requires anthropic-beta",
      undefined,
      { betas: [] },
    ],
    ["to an undeclared tool", toolChange("addition", "nope"), "nope", "tool_reference_unresolved"],
    [
      "to another kind of tool",
      defineTool({ type: "bash_20250124", name: "look" }),
      "look",
      "tool_name_conflict",
    ],
    ["past the size limit", defineTool(huge), "4 MB", "available_tools_limit_exceeded"],
  ])("refuses one %s", async (_, change, error, code, more) => {
    const request = setup().send([user(), system([change])], { tools, ...more });
    expect(await failure(request)).toEqual(badRequest(error, code));
  });

  it("refuses a result that refers to an undeclared tool", async () => {
    const reference = result("t1", [{ type: "tool_reference", tool_name: "nope" }]);
    const request = setup().send([user(), assistant([call()]), user([reference])]);
    expect(await failure(request)).toEqual(badRequest("nope", "tool_reference_unresolved"));
  });

  it("refuses one directly after a paused turn", async () => {
    const messages = [user(), assistant([search, found]), system([toolChange("removal", "look")])];
    expect(await failure(setup().send(messages, { tools }))).toEqual(badRequest("paused turn"));
  });

  it("records the net changes on a block, and folds them into the next", async () => {
    const { summarize } = setup();
    const kept = [
      toolChange("removal", "look"),
      toolChange("addition", "later"),
      defineTool(tool("new")),
    ];
    const undone = [defineTool(tool("brief")), toolChange("removal", "brief")];
    const first = await summarize([user(), system([...kept, ...undone])], { tools });
    expect(first.content[0]).toHaveProperty("tool_changes", kept);

    const second = await summarize([first, user(), system([toolChange("addition", "look")])], {
      tools,
    });
    expect(second.content[0]).toHaveProperty("tool_changes", kept.slice(1));
  });

  it.each<[string, object, boolean]>([
    ["nothing changed", defineTool(tool("look")), true],
    ["recording is off", toolChange("removal", "look"), false],
  ])("leaves the field out when %s", async (_, change, recordToolChanges) => {
    const block = await setup({ recordToolChanges }).summarize([user(), system([change])], {
      tools,
    });
    expect(Object.keys(block.content[0]!)).toEqual(["type", "content", "signature"]);
  });

  it("needs the changes back as they were, under their beta", async () => {
    const { summarize, send } = setup();
    const block = await summarize([user(), system([toolChange("removal", "look")])], { tools });
    const stripped = assistant([{ ...block.content[0], tool_changes: [] }]);
    expect(await failure(send([stripped, user()], { tools }))).toEqual(
      badRequest("tool_changes", "compaction_tool_changes_mismatch"),
    );
    expect(await failure(send([block, user()], { tools, betas: [COMPACT] }))).toEqual(
      badRequest("tool_changes: Extra inputs"),
    );
  });
});

import { describe, expect, it } from "vitest";
import {
  assistant,
  badRequest,
  blocksOf,
  BOUND,
  call,
  DROP,
  failure,
  MARK,
  result,
  search,
  setup,
  system,
  tokens,
  tool,
  toolChange,
  user,
  type Params,
  type Reply,
  type Turn,
} from "./harness.ts";

const compaction = { type: "summarize" };
const remaining = { output_config: { task_budget: { type: "tokens", total: 9, remaining: 1 } } };

describe("a compaction request", () => {
  it("returns one signed block, billed as an iteration", async () => {
    const reply = await setup().send([user(tokens(700))], { compaction });
    expect(reply.stop_reason).toBe("compaction");
    expect(reply.content).toEqual([
      { type: "compaction", content: expect.any(String), signature: expect.any(String) },
    ]);
    expect(reply.usage).toMatchObject({
      input_tokens: 0,
      output_tokens: 0,
      iterations: [{ type: "compaction", input_tokens: 700 }],
    });
  });

  it.each<[Params, string]>([
    [{ betas: [] }, "compaction: this parameter requires anthropic-beta: compact-2026-09-04"],
    [{ model: "claude-haiku-4-5" }, "not supported on this model"],
    [{ context_management: { edits: [] } }, "`context_management`"],
    [{ stop_sequences: ["a"] }, "`stop_sequences`"],
    [{ output_config: { format: {} } }, "`output_config.format`"],
    [{ model: "claude-haiku-5-5", tool_choice: { type: "any" } }, "`tool_choice`"],
    [remaining, "task_budget.remaining"],
  ])("refuses %j", async (more, error) => {
    expect(await failure(setup().summarize([user()], more))).toEqual(badRequest(error));
  });

  it("limits the instructions", async () => {
    const more = { compaction: { ...compaction, instructions: "a".repeat(16_385) } };
    expect(await failure(setup().summarize([user()], more))).toEqual(badRequest("instructions"));
  });

  it.each<[string, Turn[], string]>([
    ["an unanswered call", [user(), assistant([call()])], "compaction_incomplete_turn"],
    ["a paused turn", [user(), assistant([search])], "compaction_incomplete_turn"],
    ["no content", [assistant([])], "compaction_nothing_to_summarize"],
  ])("refuses a range with %s", async (_, messages, code) => {
    expect(await failure(setup().summarize(messages))).toEqual(badRequest("compaction:", code));
  });

  it("checks the thinking that it carries", async () => {
    const { chat, summarize } = setup();
    expect(await failure(summarize(await chat(1), { system: "New" }))).toEqual(badRequest(BOUND));
  });

  it.each<[string, Params, number?]>([
    ["max_tokens", { max_tokens: 5 }],
    ["model_context_window_exceeded", {}, 20],
  ])("has no summary at %s", async (reason, more, contextWindow) => {
    const reply = await setup({ contextWindow }).send([user()], { compaction, ...more });
    expect(reply).toMatchObject({ content: [], stop_reason: reason });
  });

  it("writes a short summary that stays bounded through folding", async () => {
    const { summarize } = setup();
    let head: Turn[] = [];
    for (let i = 0; i < 60; i++) {
      head = [
        await summarize([...head, user(`Topic ${i}: ${tokens(500)}`), assistant(tokens(500))]),
      ];
    }
    const { content } = blocksOf(head[0])[0] as { content: string };
    expect(content).toMatch(/Topic 0:[^]*Topic 59:/);
    expect(content.length).toBeLessThan(1700);
  });
});

describe("a request that carries a block", () => {
  const alter = (block: Reply, fields: Params): Turn[] => [
    assistant([{ ...block.content[0], ...fields }]),
    user(),
  ];

  it.each<[string, (block: Reply) => Turn[], string, string?, Params?]>([
    [
      "after its messages",
      (b) => [user(), b, user()],
      "must be sent first",
      "compaction_block_misplaced",
    ],
    ["twice", (b) => [b, b, user()], "the newest", "compaction_block_ambiguous"],
    [
      "with no signature",
      (b) => alter(b, { signature: null }),
      "signature",
      "compaction_signature_invalid",
    ],
    [
      "with other content",
      (b) => alter(b, { content: "Other" }),
      "content",
      "compaction_content_mismatch",
    ],
    [
      "with an added field",
      (b) => alter(b, { citations: null }),
      "messages.0.content.0.compaction.citations: Extra inputs are not permitted",
    ],
    ["followed by a system message", (b) => [b, system()], "must follow a 'user' message"],
    ["without the beta", (b) => [b, user()], "Input tag 'compaction'", undefined, { betas: [] }],
    ["on Haiku 4.5", (b) => [b, user()], "not supported", undefined, { model: "claude-haiku-4-5" }],
    ["with a remaining budget", (b) => [b, user()], "task_budget", undefined, remaining],
    [
      "with threshold compaction",
      (b) => [b, user()],
      "compact_20260112",
      undefined,
      { context_management: { edits: [{ type: "compact_20260112" }] } },
    ],
  ])("refuses it %s", async (_, build, error, code, more) => {
    const { summarize, send } = setup();
    expect(await failure(send(build(await summarize()), more))).toEqual(badRequest(error, code));
  });

  it.each<[string, (block: Reply) => Turn[], Params?]>([
    ["alone", (b) => [b]],
    ["in a user message", (b) => [user([...b.content, { type: "text", text: "Go on" }])]],
    ["with a breakpoint", (b) => alter(b, MARK)],
    [
      "under another prompt and model",
      (b) => [b, user()],
      { system: "New", model: "claude-sonnet-5" },
    ],
  ])("accepts it %s", async (_, build, more) => {
    const { summarize, send } = setup();
    expect((await send(build(await summarize()), more)).stop_reason).toBe("end_turn");
  });
});

describe("thinking kept behind a block", () => {
  it.each([1, 2, 3, 4, 5])("survives a cut after %i messages", async (cut) => {
    const { chat, summarize, dropped } = setup();
    const history = await chat(3);
    expect(await dropped([await summarize(history.slice(0, cut)), ...history.slice(cut)])).toEqual(
      [],
    );
  });

  it("survives a cut inside a tool loop", async () => {
    const { answer, summarize, dropped } = setup();
    const sent = [user(), assistant([call()]), user([result()])];
    expect(await dropped([await summarize(sent), await answer(sent)])).toEqual([]);
  });

  it("survives any number of summaries, whichever block it was made under", async () => {
    const { chat, summarize, dropped } = setup();
    let history = await chat(12);
    for (let i = 0; i < 10; i++) {
      history = await chat(1, [await summarize(history.slice(0, 3)), ...history.slice(3)]);
    }
    expect(await dropped(history)).toEqual([]);
  });

  it.each<[string, (block: Turn, history: Turn[]) => Turn[], Params?]>([
    ["the block is left out", (_, h) => h.slice(2)],
    ["summarised messages stay", (b, h) => [b, ...h]],
    ["a message is skipped", (b, h) => [b, ...h.slice(3)]],
    [
      "the summary ran on a model that does not preserve thinking",
      (b, h) => [b, ...h.slice(2)],
      { model: "claude-opus-5" },
    ],
  ])("breaks when %s", async (_, build, more) => {
    const { chat, summarize, send } = setup();
    const history = await chat(2);
    const swapped = build(await summarize(history.slice(0, 2), more), history);
    expect(await failure(send([...swapped, user()]))).toEqual(badRequest(BOUND));
  });

  it.each<[string, Turn]>([
    ["has the role of the last summarised one", user("Again")],
    ["is a system message", system()],
  ])("breaks when the next message %s", async (_, kept) => {
    const { answer, summarize, dropped } = setup();
    const reply = await answer([user(), kept]);
    const block = user((await summarize([user()])).content);
    expect(await dropped([block, kept, reply])).toEqual(["messages.2.content.0"]);
  });

  it("breaks when the summary had another system prompt", async () => {
    const { answer, summarize, dropped } = setup();
    const block = await summarize([user()], { system: "Other" });
    expect(await dropped([block, await answer()])).toEqual(["messages.1.content.0"]);
  });

  it("breaks when a deferred tool referenced in the range changes", async () => {
    const { answer, summarize, dropped } = setup({ recordToolChanges: false });
    const tools = (description: string) => ({
      tools: [tool("a", { defer_loading: true, description })],
    });
    const sent = [user(), system([toolChange("addition", "a")])];
    const swapped = [await summarize(sent, tools("Old")), await answer(sent, tools("Old"))];
    expect(await dropped(swapped, tools("Old"))).toEqual([]);
    expect(await dropped(swapped, tools("New"))).toEqual(["messages.1.content.0"]);
  });

  it("breaks when the summary request itself dropped edited thinking", async () => {
    const { chat, summarize, dropped } = setup();
    const history = await chat(1, (await chat(1)).with(0, user("Edited")), DROP);
    const block = await summarize(history.slice(0, 3), DROP);
    expect(await dropped([block, history[3]!])).toEqual(["messages.1.content.0"]);
  });

  it("binds thinking made after the swap to that very block", async () => {
    const { chat, summarize, dropped } = setup();
    const full = await chat(2);
    const swapped = await chat(1, [await summarize(full.slice(0, 3)), full[3]!]);
    expect(await dropped([...full, ...swapped.slice(2)])).toEqual(["messages.5.content.0"]);
    const rival = await summarize(full.slice(0, 3));
    expect(await dropped(swapped.with(0, rival))).toEqual(["messages.3.content.0"]);
  });
});

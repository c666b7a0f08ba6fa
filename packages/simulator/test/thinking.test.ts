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
  setup,
  system,
  text,
  tool,
  toolChange,
  user,
  type Params,
  type Turn,
} from "./harness.ts";

const paths = (...indices: number[]): string[] => indices.map((i) => `messages.${i}.content.0`);
const later = tool("later", { defer_loading: true });
const base = { system: "Be kind", tools: [tool("a"), tool("b"), later] };

function strip(history: Turn[], ...indices: number[]): Turn[] {
  return history.map((turn, i) =>
    indices.includes(i) ? assistant(blocksOf(turn).slice(1)) : turn,
  );
}

describe("the prefix check", () => {
  type Change = [name: string, edit: (history: Turn[]) => Turn[], more: Params, broken: number[]];

  it.each<Change>([
    ["a new system prompt", (h) => h, { system: "Be terse" }, [1, 3, 5]],
    ["a removed tool", (h) => h, { tools: [tool("a")] }, [1, 3, 5]],
    [
      "a reworded tool",
      (h) => h,
      { tools: [tool("a"), tool("b", { description: "B" })] },
      [1, 3, 5],
    ],
    [
      "a tool no longer deferred",
      (h) => h,
      { tools: [tool("a"), tool("b"), tool("later")] },
      [1, 3, 5],
    ],
    ["inner whitespace", (h) => h.with(2, user("Question  2 about soup")), {}, [3, 5]],
    ["a split block", (h) => h.with(2, user([text("Question 2"), text("about soup")])), {}, [3, 5]],
    ["an inserted system message", (h) => h.toSpliced(3, 0, system()), {}, [4, 6]],
    [
      "an inserted change of effort",
      (h) => h.toSpliced(4, 0, system([], { output_config: { effort: "low" } })),
      {},
      [6],
    ],
    ["a cut from the start", (h) => h.slice(2), {}, [1, 3]],
    ["a gap in the thinking", (h) => strip(h, 3), {}, [5]],
  ])("breaks the thinking after %s", async (_, edit, more, broken) => {
    const { chat, dropped } = setup();
    const history = edit(await chat(3, [], base));
    expect(await dropped(history, { ...base, ...more })).toEqual(paths(...broken));
  });

  it.each<[string, (history: Turn[]) => Turn[], Params?]>([
    ["a cut from the end", (h) => h.slice(0, 4)],
    ["other parameters", (h) => h, { max_tokens: 900, output_config: { effort: "low" } }],
    [
      "tool order, key order and unreferenced tools",
      (h) => h,
      { tools: [tool("b"), { input_schema: { type: "object" }, name: "a" }] },
    ],
    [
      "breakpoints and outer whitespace",
      (h) => h.with(0, user([text(" Question 0 about soup\n", MARK)])),
      { system: [text("Be kind", MARK)] },
    ],
    ["removing the oldest thinking", (h) => strip(h, 1)],
    ["removing the newest thinking", (h) => strip(h, 5)],
  ])("allows %s", async (_, edit, more) => {
    const { chat, dropped } = setup();
    expect(await dropped(edit(await chat(3, [], base)), { ...base, ...more })).toEqual([]);
  });

  it("covers tool inputs and results, and earlier blocks of the same reply", async () => {
    const { sim, answer, dropped } = setup();
    sim.reply({ content: ["One moment", { type: "redacted_thinking" }, call()] });
    const first = await answer();
    const history = [user(), first, user([result()])];
    history.push(await answer(history));
    const edit = (i: number, block: unknown): Turn[] =>
      history.with(1, assistant((first.content as unknown[]).with(i, block)));

    expect(await dropped(history.with(2, user([result("t1", [text("Found", MARK)])])))).toEqual([]);
    expect(await dropped(history.with(2, user([result("t1", "Lost")])))).toEqual(paths(3));
    expect(await dropped(edit(2, { ...first.content[2], input: {} }))).toEqual(paths(3));
    expect(await dropped(edit(0, text("Wait")))).toEqual(["messages.1.content.1", ...paths(3)]);
  });

  it("covers a deferred tool from its reference on", async () => {
    const { chat, answer, dropped } = setup();
    const history = [
      ...(await chat(1, [], base)),
      user(),
      system([toolChange("addition", "later")]),
    ];
    history.push(await answer(history, base));
    const tools = base.tools.with(2, tool("later", { defer_loading: true, description: "New" }));
    expect(await dropped(history, { ...base, tools })).toEqual(paths(4));
  });

  it("binds new thinking to an edit, and revives the old when it is undone", async () => {
    const { chat, dropped } = setup();
    const edited = { ...DROP, system: "Edited" };
    const history = await chat(1, await chat(1), edited);
    expect(await dropped(history, edited)).toEqual(paths(1));
    expect(await dropped(history)).toEqual(paths(3));
  });

  it("breaks thinking that was made in the absence of a restored block", async () => {
    const { chat, dropped } = setup();
    const start = await chat(1);
    const history = await chat(1, strip(start, 1));
    expect(await dropped([...start, ...history.slice(2)])).toEqual(paths(3));
  });

  it("is a 400 by default, which counts merged turns and names the missing beta", async () => {
    const { chat, send } = setup();
    const history = [user(), system(), assistant(), user(), ...(await chat(1)), user()];
    expect(await failure(send(history, { betas: [] }))).toEqual(
      badRequest(
        `messages.3.content.0: Invalid \`signature\` in \`thinking\` block. ${BOUND}. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block". That setting requires`,
      ),
    );
  });

  it("verifies the signatures of another simulator", async () => {
    expect(await setup({ seed: 2 }).dropped(await setup({ seed: 1 }).chat(2))).toEqual([]);
  });

  it("binds thinking after a fallback to the reply as it must be sent back", async () => {
    const { sim, answer, dropped } = setup();
    const fallback = { type: "fallback", to: { model: "claude-sonnet-5-5" } };
    sim.reply({ content: [{ type: "thinking" }, call(), fallback, { type: "thinking" }, "Done"] });
    const kept = assistant((await answer()).content.slice(2));
    expect(await dropped([user(), kept], { model: "claude-sonnet-5-5" })).toEqual([]);
  });
});

describe("damaged thinking, even under drop_block", () => {
  const invalid = /Invalid `signature` in `thinking` block$/;
  const modified = /cannot be modified/;
  type Thought = { signature: string };

  it.each<[string, (a: Thought, b: Thought) => object[], RegExp]>([
    ["an empty signature", (a, b) => [{ ...a, signature: "" }, b], invalid],
    ["a cut signature", (a, b) => [{ ...a, signature: a.signature.slice(0, -4) }, b], invalid],
    [
      "an altered signature",
      (a, b) => [{ ...a, signature: `AAAA${a.signature.slice(4)}` }, b],
      invalid,
    ],
    ["changed text", (a, b) => [{ ...a, thinking: "Other" }, b], modified],
    ["swapped blocks", (a, b) => [b, a], modified],
    ["the start of a run alone", (a) => [a], modified],
    ["the end of a run alone", (_, b) => [b], modified],
  ])("refuses %s", async (_, damage, error) => {
    const { sim, answer, dropped } = setup();
    sim.reply({ content: [{ type: "thinking" }, { type: "thinking" }, "Done"] });
    const [a, b, done] = (await answer()).content;
    const reply = assistant([...damage(a as Thought, b as Thought), done]);
    expect((await failure(dropped([user(), reply]))).message).toMatch(error);
  });
});

describe("switching models", () => {
  it("drops unreadable thinking unbilled, and reads it again on the way back", async () => {
    const { chat, send, dropped } = setup();
    const sonnet = { model: "claude-sonnet-5-5" };
    const start = await chat(1);
    const reply = await send([...start, user()], sonnet);
    expect(reply.input_transformations).toEqual([
      { type: "thinking_dropped", path: "messages.1.content.0", reason: "model_binding_mismatch" },
    ]);
    const stripped = await send([...strip(start, 1), user()], sonnet);
    expect(reply.usage.input_tokens).toBe(stripped.usage.input_tokens);
    expect(await dropped([...start, user(), assistant(reply.content)])).toEqual([]);
  });

  it("does not check the thinking of a model that does not preserve it", async () => {
    const { chat, dropped } = setup();
    const history = await chat(1, [], { model: "claude-opus-5", thinking: { type: "adaptive" } });
    expect(blocksOf(history[1])[0]?.type).toBe("thinking");
    expect(await dropped(history, { system: "Edited" })).toEqual([]);
  });
});

it("ends no two signatures alike", async () => {
  const blocks = (await setup().chat(5)).flatMap((turn) => turn.content as any);
  const endings = blocks.flatMap((block) => block.signature?.slice(-32) ?? []);
  expect(new Set(endings).size).toBe(5);
});

import { describe, expect, it } from "vitest";
import { blocksOf, call, collect, found, params, search, setup, tool, user } from "./harness.ts";

describe("streams", () => {
  it("sends events in order, with the signature last in its block", async () => {
    const { sim, open } = setup();
    sim.reply({ text: "Hi 🍲!", deltaChars: 2 });
    expect(await collect(await open())).toMatchObject([
      {
        type: "message_start",
        message: { content: [], stop_reason: null, input_transformations: [] },
      },
      { type: "content_block_start", index: 0, content_block: { thinking: "", signature: "" } },
      { delta: { type: "thinking_delta", thinking: "" } },
      { delta: { type: "signature_delta" } },
      { type: "content_block_stop", index: 0 },
      { type: "content_block_start", index: 1, content_block: { type: "text", text: "" } },
      { delta: { type: "text_delta", text: "Hi" } },
      { delta: { text: " 🍲" } },
      { delta: { text: "!" } },
      { type: "content_block_stop", index: 1 },
      { type: "message_delta", delta: { stop_reason: "end_turn" } },
      { type: "message_stop" },
    ]);
  });

  it("sends a summary whole, with its iteration at the end", async () => {
    const { sim, open } = setup();
    sim.summary("Soup was discussed");
    expect(await collect(await open({ compaction: { type: "summarize" } }))).toMatchObject([
      { type: "message_start", message: { usage: { input_tokens: 0, output_tokens: 0 } } },
      { type: "content_block_start", content_block: { content: "Soup was discussed" } },
      { type: "content_block_stop" },
      { type: "message_delta", usage: { iterations: [{ type: "compaction" }] } },
      { type: "message_stop" },
    ]);
  });

  it("adds up to the logged message for every kind of block", async () => {
    const { sim, client } = setup();
    const citations = [{ type: "web_search_result_location", cited_text: "a" }];
    const { done } = sim.reply({
      content: [
        { type: "thinking", thinking: "Let me search for that" },
        { type: "redacted_thinking" },
        search,
        found,
        { type: "text", text: "According to this page", citations },
        { type: "tool_use", name: "save", input: { note: "A long enough note" } },
        { type: "tool_use", name: "finish", input: {} },
      ],
    });
    const body = params([user()], { thinking: { type: "adaptive", display: "summarized" } });
    const message = await client.beta.messages.stream(body).finalMessage();
    expect(message).toMatchObject((await done).response!);
    expect(message.stop_reason).toBe("tool_use");
    expect(message.content[0]).toMatchObject({ thinking: "Let me search for that" });
    expect(message.content[5]).toMatchObject({ id: expect.stringMatching(/^toolu_/) });
  });

  it("marks an incomplete block at its stop and leaves it out of the message", async () => {
    const { sim, open } = setup();
    const { done } = sim.reply({ content: ["Hi", { ...call(), incomplete: true }] });
    const stops = (await collect(await open())).filter((it) => it.type === "content_block_stop");
    expect(stops.map((it) => it.incomplete)).toEqual([undefined, true]);
    expect((await done).response?.content).toEqual([{ type: "text", text: "Hi" }]);
  });

  it("gives a fallback the index of the block it cut off, and the message its model", async () => {
    const { sim, open } = setup();
    const fallback = { type: "fallback", to: { model: "claude-opus-5" } };
    const { done } = sim.reply({ content: [{ ...call(), incomplete: true }, fallback, "Hi"] });
    const events = await collect(await open());
    const starts = events.filter((it) => it.type === "content_block_start");
    expect(starts.map((it) => it.index)).toEqual([0, 0, 1]);
    expect(events[0]).toMatchObject({ message: { model: "claude-opus-5-5" } });
    expect((await done).response?.model).toBe("claude-opus-5");
  });
});

describe("unscripted replies", () => {
  it("are varied markdown about the question, after thinking", async () => {
    const { send } = setup();
    const texts: string[] = [];
    for (let i = 0; i < 30; i++) {
      const { content, usage } = await send([user("How should I store sourdough?")]);
      expect(content).toMatchObject([
        { type: "thinking" },
        { text: expect.stringContaining("store sourdough") },
      ]);
      expect(usage.output_tokens).toSatisfy((count: number) => count >= 120 && count <= 400);
      texts.push((content[1] as { text: string }).text);
    }
    expect(new Set(texts).size).toBeGreaterThan(25);
    for (const mark of ["\n1. ", "\n| ", "\n```ts"]) expect(texts.join()).toContain(mark);
  });

  it("repeat under one seed and differ under another", async () => {
    const run = async (seed: number) => blocksOf((await setup({ seed }).chat(1))[1]);
    expect(await run(1)).toEqual(await run(1));
    expect(await run(1)).not.toEqual(await run(2));
  });

  it("have no thinking when it is off", async () => {
    const reply = await setup().send([user()], {
      model: "claude-haiku-5-5",
      thinking: { type: "disabled" },
    });
    expect(reply.content).toMatchObject([{ type: "text" }]);
  });

  it("call a tool that is forced", async () => {
    const more = {
      model: "claude-haiku-5-5",
      tools: [tool("a"), tool("b")],
      tool_choice: { type: "tool", name: "b" },
    };
    expect((await setup().send([user()], more)).content).toMatchObject([{ name: "b" }]);
  });
});

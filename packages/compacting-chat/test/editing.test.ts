import { describe, expect, test, vi } from "vitest";
import { drain, setup } from "./support/chat.tsx";
import { delta, failure, outline, thinking, thinkingIn } from "./support/route.ts";

const visibleThinking = { params: { thinking: { type: "adaptive", display: "summarized" } } };

describe("stop", () => {
  test.each([
    ["before the signature", delta("signature_delta"), ["q1", "q2"], 0],
    ["after the signature", delta("text_delta"), ["q1", "q2"], 0],
    ["in the text", delta("text_delta", 2), ["q1", "Half", "q2"], 1],
  ])("%s keeps what was shown and sends what is valid", async (_, hold, sent, blocks) => {
    const { chat, route, sim, turns } = setup({ route: visibleThinking });
    const reply = sim.reply({ content: [thinking("Hmm"), "Half done"], deltaChars: 4, hold });
    void chat.sendMessage("q1");
    await reply.held;
    await drain();
    chat.stop();
    expect(chat.status).toBe("ready");
    await turns(2);

    expect(chat.messages[1]).toMatchObject({ stopReason: "stopped" });
    expect(chat.messages[1]!.content[0]).toMatchObject({ thinking: "Hmm" });
    expect(route.sent()).toEqual(sent);
    expect(thinkingIn(route.replies()[1])).toHaveLength(blocks);
    expect(route.faults()).toEqual([]);
    expect((await reply.done).state).toBe("aborted");
    expect(route.usage[0]).toMatchObject({ isComplete: false });
  });

  test("at any event of a reply, the next send works", async () => {
    const search = {
      type: "server_tool_use",
      id: "srvtoolu_1",
      name: "web_search",
      input: { query: "a" },
    };
    const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
    const content = [thinking("Hmm"), "Looking.", search, found, thinking("So"), "Done."];
    for (let hold = 0; hold < 23; hold++) {
      const { chat, route, sim, turns, shown } = setup({
        route: { ...visibleThinking, instructions: "Be brief." },
      });
      const reply = sim.reply({ content, hold });
      void chat.sendMessage("q1");
      await Promise.race([reply.held, reply.done]);
      await drain();
      chat.stop();
      await chat.compact({ keepTurns: 0 });
      await turns(2, 3);
      expect([hold, shown().at(-1), route.faults()]).toEqual([hold, "a3", []]);
    }
  });

  test("then retry makes the reply again, beside the stopped one", async () => {
    const { chat, sim, until, shown } = setup();
    sim.reply({ text: "Half done", deltaChars: 4, hold: delta("text_delta", 2) });
    void chat.sendMessage("q1");
    await until(() => shown()[1] === "Half");
    chat.stop();
    sim.reply("a1");
    await chat.retry();
    expect(shown()).toEqual(["q1", "a1"]);
    chat.switchBranch(chat.messages[1]!.siblingIds[0]!);
    expect(shown()).toEqual(["q1", "Half"]);
  });
});

describe("blank text", () => {
  test("is never sent: not from the person, an empty reply or a blank block", async () => {
    const { chat, route, sim, turns } = setup();
    await chat.sendMessage(" \n\t\u00a0");
    expect(route.posts).toEqual([]);
    sim.reply({ content: [] });
    await chat.sendMessage("q1");
    sim.reply({ content: ["\n\n", thinking(), "a2", " "] });
    await chat.sendMessage("q2");
    await turns(3);
    expect(route.sent()).toEqual(["q1", "q2", "a2", "q3"]);
    expect(route.faults()).toEqual([]);
  });

  test("half a surrogate pair is replaced before the first send", async () => {
    const { chat, route } = setup();
    await chat.sendMessage("broken \ud83d");
    expect(route.sent()).toEqual(["broken \ufffd"]);
  });
});

describe("branches", () => {
  test("an edit and a regeneration overwrite nothing", async () => {
    const { chat, sim, turns, shown } = setup();
    await turns(1, 2);
    const [, , question] = chat.messageIds;
    sim.reply("b2");
    await chat.regenerate();
    sim.reply("c2");
    await chat.edit(question!, "edited");
    expect(shown()).toEqual(["q1", "a1", "edited", "c2"]);
    expect(chat.messages[2]!.siblingIds).toEqual([question, chat.messageIds[2]]);

    chat.switchBranch(question!);
    expect(shown()).toEqual(["q1", "a1", "q2", "b2"]);
    chat.switchBranch(chat.messages[3]!.siblingIds[0]!);
    expect(shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test("a reply can be edited", async () => {
    const { chat, route, turns } = setup();
    await turns(1, 2);
    await chat.compact({ keepTurns: 1 });
    await chat.edit(chat.messageIds[3]!, "corrected");
    await turns(3);
    expect(route.sent()).toEqual(["[compaction]", "q2", "corrected", "q3"]);
  });

  test("a regeneration that fails shows the old reply, and retry regenerates", async () => {
    const { chat, sim, turns, shown } = setup();
    await turns(1, 2);
    sim.reply(failure(400));
    await chat.regenerate(chat.messageIds[1]);
    expect(shown()).toEqual(["q1", "a1", "q2", "a2"]);
    sim.reply("b1");
    await chat.retry();
    expect(shown()).toEqual(["q1", "b1"]);
  });

  test.each(["during", "after"])(
    "an edit inside the range %s compaction never sends that block",
    async (when) => {
      const { chat, route, sim, turns } = setup();
      await turns(1, 2);
      await chat.compact({ keepTurns: 1 });
      await turns(3, 4);
      const summary = sim.summary({ hold: "response" });
      const compacted = chat.compact({ keepTurns: 1 });
      if (when === "after") await (summary.release(), compacted);
      sim.reply("b3");
      await chat.edit(chat.messageIds[4]!, "edited");
      summary.release();
      await compacted;
      await turns(5);

      expect(route.sent()).toEqual(["[compaction]", "q2", "a2", "edited", "b3", "q5"]);
      expect(route.replies().at(-1).body.messages[0].content).toEqual(
        route.summaries()[0].response.content,
      );
      await chat.regenerate(chat.messageIds[1]);
      expect(route.sent()).toEqual(["q1"]);
      expect(route.faults()).toEqual([]);
    },
  );

  test("an edit after the cut keeps the block", async () => {
    const { chat, route, turns } = setup();
    await turns(1, 2);
    await chat.compact({ keepTurns: 1 });
    await chat.edit(chat.messageIds[2]!, "edited");
    expect(route.sent()).toEqual(["[compaction]", "edited"]);
  });

  test("an unknown id is an error that names it", async () => {
    const { chat } = setup();
    await chat.edit("nope", "text");
    expect(chat.error?.message).toContain('"nope"');
  });
});

describe("the queue", () => {
  async function busy(script = {}, options = {}) {
    const tab = setup(options);
    const reply = tab.sim.reply({ text: "a1", hold: "response", ...script });
    const sends = ["q1", "q2", "q3"].map((text) => tab.chat.sendMessage({ text, id: text }));
    await reply.held;
    const asked = () => outline(tab.chat.messages.filter(({ role }) => role === "user"));
    return { ...tab, reply, sends, asked };
  }

  test("sends each message once, in order, and finishes each turn", async () => {
    const onFinish = vi.fn<() => void>();
    const { chat, route, reply, sends, asked } = await busy({}, { onFinish });
    expect(chat.queue.map(({ id }) => id)).toEqual(["q2", "q3"]);
    await chat.sendMessage({ text: "repeat", id: "q2" });
    reply.release();
    await Promise.all(sends);
    expect(asked()).toEqual(["q1", "q2", "q3"]);
    expect(route.replies()).toHaveLength(3);
    expect(onFinish).toHaveBeenCalledTimes(3);
    expect(chat).toMatchObject({ queue: [], status: "ready" });
  });

  test("a queued message can be cancelled", async () => {
    const { chat, reply, sends, asked } = await busy();
    chat.cancelQueued("q2");
    reply.release();
    await Promise.all(sends);
    expect(asked()).toEqual(["q1", "q3"]);
  });

  test("stop pauses it, and the next send goes last", async () => {
    const { chat, sends, asked } = await busy();
    chat.stop();
    await Promise.all(sends);
    await drain();
    expect(chat.queue).toHaveLength(2);
    await chat.sendMessage("q4");
    expect(asked()).toEqual(["q1", "q2", "q3", "q4"]);
  });

  test.each(["retry", "resumeQueue"] as const)("an error pauses it until %s", async (action) => {
    const { chat, reply, sends, asked } = await busy({
      fail: { at: 8, with: "error", type: "invalid_request_error" },
      deltaChars: 1,
    });
    reply.release();
    await Promise.all(sends);
    expect(chat).toMatchObject({ status: "error", queue: [{}, {}] });
    await chat[action]();
    expect(asked()).toEqual(["q1", "q2", "q3"]);
  });
});

test("clear ends all work and empties the chat", async () => {
  const { chat, route, sim, turns } = setup();
  await turns(1, 2, 3);
  const [summary, reply] = [sim.summary({ hold: "response" }), sim.reply({ hold: 5 })];
  void chat.compact();
  void chat.sendMessage("q4");
  void chat.sendMessage("q5");
  await Promise.all([summary.held, reply.held]);
  await chat.clear();
  await Promise.all([summary.done, reply.done]);
  expect(chat).toMatchObject({
    messages: [],
    queue: [],
    status: "ready",
    compaction: { status: "idle" },
  });
  expect(chat.usage.inputTokens).toBe(0);
  await turns(6);
  expect(route.sent()).toEqual(["q6"]);
});

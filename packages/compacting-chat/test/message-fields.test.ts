// @vitest-environment node
import { describe, expect, test } from "vitest";
import { createApp, MODES } from "./support/app.ts";
import { thinking, thinkingIn } from "./support/route.ts";

const searchResult = (source) => ({
  type: "search_result",
  source,
  title: source,
  content: [{ type: "text", text: "Refunds take five days." }],
  citations: { enabled: true },
});
const citing = (source, search_result_index) => ({
  type: "text",
  text: "Five days.",
  citations: [{ type: "search_result_location", source, search_result_index }],
});
const fieldOf = (chat, field) => chat.messages.map((message) => message[field]);

describe.each(MODES)("%s", (mode) => {
  test("messages keep their time and model through a reload and an export", async () => {
    const app = createApp(mode);
    const before = Date.now();
    await app.page.turns(1);
    const times = fieldOf(app.chat, "createdAt");
    expect(times[0]).toBeGreaterThanOrEqual(before);
    expect(times[1]).toBeGreaterThan(times[0]);

    for (const move of [app.reload, app.moveByExport]) {
      await move();
      expect(fieldOf(app.chat, "createdAt")).toEqual(times);
      expect(fieldOf(app.chat, "model")).toEqual([undefined, "claude-opus-5-5"]);
    }
  });

  test("a reply is `edited` if its text came from the browser", async () => {
    const app = createApp(mode);
    await app.page.turns(1, 2);
    await app.chat.edit(app.chat.messages[3].id, "mine");
    await app.reload();
    expect(fieldOf(app.chat, "edited")).toEqual([undefined, false, undefined, true]);
    expect(app.chat.messages[3].model).toBeUndefined();
  });

  test("metadata outlives the queue, a regeneration, a swap, a reload and an export", async () => {
    const app = createApp(mode);
    const first = await app.busy();
    const sent = app.chat.sendMessage({ text: "q1", metadata: { ticket: "T-1" } });
    expect(app.chat.queue).toMatchObject([{ metadata: { ticket: "T-1" } }]);
    first.release();
    await sent;
    app.chat.setMetadata(app.chat.messages[1].id, { vote: "T-down" });
    app.chat.setMetadata(app.chat.messages[1].id, { vote: "T-up" });
    await app.chat.regenerate();
    await app.chat.compact({ keepTurns: 1 });

    for (const move of [app.reload, app.moveByExport]) {
      await move();
      expect(fieldOf(app.chat, "metadata").slice(1, 3)).toEqual([
        { vote: "T-up" },
        { ticket: "T-1" },
      ]);
    }
    await app.page.turns(2);
    expect(JSON.stringify(app.sim.requests.map(({ body }) => body))).not.toMatch(/"T-/);
    expect(app.route.faults()).toEqual([]);
  });

  test("an edit keeps the newest metadata, and so does a question that is asked again", async () => {
    const app = createApp(mode);
    await app.chat.sendMessage({ text: "q1", metadata: "sent" });
    app.chat.setMetadata(app.chat.messages[0].id, "labelled");
    app.sim.reply({ content: [], stopReason: "refusal" });
    await app.chat.edit(app.chat.messages[0].id, "q1 again");
    expect(app.chat.messages[0]).toMatchObject({ metadata: "labelled", leftOut: {} });

    app.chat.setMetadata(app.chat.messages[0].id, "relabelled");
    await app.chat.regenerate();
    expect(app.chat.messages[0].metadata).toBe("relabelled");
  });

  test("a reply takes metadata while it streams", async () => {
    const app = createApp(mode);
    const reply = app.sim.reply({ content: ["Leek and potato soup is good."], hold: 3 });
    const sent = app.chat.sendMessage("q1");
    await app.page.until(({ messages }) => messages[1]?.isStreaming);
    app.chat.setMetadata(app.chat.messages[1].id, "seen");
    expect(app.chat.messages[1].metadata).toBe("seen");
    reply.release();
    await sent;
    expect(app.chat.messages[1].metadata).toBe("seen");
  });

  test("metadata that is not JSON is refused, and nothing is sent", async () => {
    const app = createApp(mode);
    await app.chat.sendMessage({ text: "q1", metadata: { id: 1n } });
    expect(app.chat.inputError.code).toBe("invalid-data");
    expect(app.chat.messages).toEqual([]);
  });

  test("hidden context is the one from the moment of sending, and never shows", async () => {
    const app = createApp(mode);
    const first = await app.busy();
    void app.chat.sendMessage({ text: "q1", hiddenContext: "Invoice 7" });
    await app.reload();
    app.sim.reply("a1");
    first.release();
    await app.page.idle();
    await app.chat.resumeQueue();
    expect(app.route.sent().at(-1)).toBe("Invoice 7 q1");

    await app.chat.regenerate();
    expect(app.route.sent().at(-1)).toBe("Invoice 7 q1");
    app.sim.reply("a1");
    await app.chat.edit(app.chat.messages.at(-2).id, "q1 again");
    await app.chat.compact({ keepTurns: 1 });
    await app.moveByExport();
    await app.page.turns(2);
    expect(app.route.sent()).toEqual(["[compaction]", "Invoice 7 q1 again", "a1", "q2"]);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(1);
    expect(JSON.stringify(app.chat.messages)).not.toContain("Invoice 7");
    expect(app.route.faults()).toEqual([]);
  });

  test("an edit can replace the hidden context, or remove it", async () => {
    const app = createApp(mode);
    await app.chat.sendMessage({ text: "q1", hiddenContext: "Invoice 7" });
    await app.chat.edit(app.chat.messages[0].id, { text: "q1", hiddenContext: "Invoice 8" });
    expect(app.route.sent()).toEqual(["Invoice 8 q1"]);
    await app.chat.edit(app.chat.messages[0].id, { text: "q1", hiddenContext: "" });
    expect(app.route.sent()).toEqual(["q1"]);
  });

  test("blocks outlive the queue, an edit and a reload", async () => {
    const app = createApp(mode);
    const first = await app.busy();
    const sent = app.chat.sendMessage({ text: "q1", content: [searchResult("faq")] });
    first.release();
    await sent;
    await app.reload();
    await app.chat.edit(app.chat.messages[2].id, "q1 again");
    expect(app.route.sent().at(-1)).toBe("[search_result] q1 again");
    expect(app.route.faults()).toEqual([]);
  });

  test("replies that cite such blocks keep their thinking through a swap", async () => {
    const app = createApp(mode);
    for (const [index, source] of ["one", "two", "three"].entries()) {
      app.sim.reply({ content: [thinking(), citing(source, index)] });
      await app.chat.sendMessage({ text: "q", content: [searchResult(source)] });
    }
    await app.chat.compact({ keepTurns: 2 });
    await app.page.turns(4);
    expect(thinkingIn(app.route.replies().at(-1))).toHaveLength(2);
    expect(app.route.faults()).toEqual([]);
    expect(app.chat.messages[3].content[1].citations).toHaveLength(1);
  });

  test("a file id needs the route's `allowFile`", async () => {
    const app = createApp(mode, { allowFile: (id) => id === "file_own" });
    for (const file_id of ["file_own", "file_other"]) {
      const content = [{ type: "document", source: { type: "file", file_id } }];
      await app.chat.sendMessage({ text: "q", content });
    }
    const sent = JSON.stringify(app.route.replies().map(({ body }) => body));
    expect(sent).toContain("file_own");
    expect(sent).not.toContain("file_other");
    expect(app.chat.messages[2].leftOut.reason).toBe("rejected-file");
  });

  test.each(["tool_result", "compaction"])("a %s block is refused at once", async (type) => {
    const app = createApp(mode);
    await app.chat.sendMessage({ text: "q1", content: [{ type }] });
    expect(app.chat.inputError.message).toContain(type);
    await app.page.turns(2);
    expect(app.page.shown()).toEqual(["q2", "a2"]);
  });

  test("a converted file outlives the queue, a reload and an edit", async () => {
    const app = createApp(mode, {}, { convertFile: (file) => `The text of ${file.name}` });
    const first = await app.busy();
    const files = [new File([new Uint8Array([0x50, 0x4b, 3, 4, 0, 0xff])], "menu.docx")];
    const sent = app.chat.sendMessage({ text: "q1", files });
    await app.page.until(({ queue }) => queue.length > 0);
    first.release();
    await sent;
    await app.reload();
    await app.chat.edit(app.chat.messages[2].id, "q1 again");
    expect(app.route.replies().at(-1).body.messages.at(-1).content).toMatchObject([
      { title: "menu.docx", source: { data: "The text of menu.docx" } },
      { text: "q1 again" },
    ]);
  });
});

import { readFileSync } from "node:fs";
import { fromUIMessages } from "compacting-chat";
import { expect, test } from "vitest";
import { memoryStorage, setup } from "./support/chat.tsx";
import { png } from "./support/files.ts";
import { browserTool, call, outline } from "./support/route.ts";

const file = (content, name = "notes.txt") => new File([content], name);
const firstBlock = (route) => route.replies().at(-1).body.messages[0].content[0];

test("an image goes with no caption, typed by its bytes and not its name", async () => {
  const { chat, route } = setup();
  await chat.sendMessage({ text: " ", files: [png(0, "photo.jpg", "image/jpeg")] });
  expect(route.sent()).toEqual(["[image]"]);
  expect(firstBlock(route).source.media_type).toBe("image/png");
  expect(route.faults()).toEqual([]);
});

test("a PDF goes as a document with its name", async () => {
  const { chat, route } = setup();
  await chat.sendMessage({
    files: [file("%PDF-1.4\n1 0 obj<</Type /Page>>endobj\n%%EOF", "menu.pdf")],
  });
  expect(firstBlock(route)).toMatchObject({
    title: "menu.pdf",
    source: { media_type: "application/pdf" },
  });
});

test.each([
  ["UTF-8", "Crème\nbrûlée"],
  ["a byte order mark and CRLF", "\ufeffCrème\r\nbrûlée"],
  ["UTF-16", new Uint8Array(Buffer.from("\ufeffCrème\nbrûlée", "utf16le"))],
])("text saved with %s gives the same document", async (_, content) => {
  const { chat, route } = setup();
  await chat.sendMessage({ files: [file(content)] });
  expect(firstBlock(route).source.data).toBe("Crème\nbrûlée");
});

test.each([
  [file(new Uint8Array([0x50, 0x4b, 3, 4, 0, 0]), "menu.docx"), "not a JPEG"],
  [file(new Uint8Array(Buffer.from("Crème", "latin1")), "old.txt"), "UTF-8"],
  [file("a\0b", "nul.txt"), "zero bytes"],
  [file("", "empty.txt"), "empty"],
  [file("x".repeat(5 * 1024 * 1024), "log.txt"), "over 4 MB"],
])("$name is refused by name before anything is stored", async (refused, cause) => {
  const storage = memoryStorage();
  const { chat } = setup({ id: "chat", storage });
  await chat.sendMessage({ text: "Look", files: [png(), refused], id: "m1" });
  expect(chat.error).toMatchObject({ code: "file-refused", details: { messageId: "m1" } });
  expect(chat.error!.message).toContain(refused.name);
  expect(chat.error!.message).toContain(cause);
  expect([chat.messages, chat.queue, storage.appends]).toEqual([[], [], []]);
});

test("a send after one with files keeps its place, and an edit keeps the files", async () => {
  const { chat } = setup();
  await Promise.all([chat.sendMessage({ text: "q1", files: [png()] }), chat.sendMessage("q2")]);
  expect(outline([chat.messages[0], chat.messages[2]])).toEqual(["[image] q1", "q2"]);
  await chat.edit(chat.messageIds[0]!, "edited");
  expect(outline(chat.messages)[0]).toBe("[image] edited");
});

test("a send whose files are being read does not land in a cleared chat", async () => {
  const { chat, route } = setup();
  await Promise.all([chat.sendMessage({ files: [png()] }), chat.clear()]);
  expect([chat.messages, route.posts]).toEqual([[], []]);
});

test.each(["photo.jpg", "photo.png", "photo.gif", "photo.webp", "menu.pdf"])(
  "the API accepts a real %s",
  async (name) => {
    const { chat, route } = setup();
    const bytes = new Uint8Array(readFileSync(`${import.meta.dirname}/fixtures/files/${name}`));
    await chat.sendMessage({ files: [file(bytes, name)] });
    expect(route.sent()).toEqual([name.endsWith("pdf") ? "[document]" : "[image]"]);
    expect(route.faults()).toEqual([]);
  },
);

const data = Buffer.from(await png().arrayBuffer()).toString("base64");
const mcpImage = { type: "image", data, mimeType: "image/png" };
const image = { type: "image", source: { type: "base64", media_type: "image/png", data } };
const text = (words) => ({ type: "text", text: words });

test.each([
  ["an image", [mcpImage], [image]],
  [
    "a whole result",
    { content: [{ ...text("Chart"), annotations: {} }, mcpImage], isError: false },
    [text("Chart"), image],
  ],
  [
    "a resource and structured content",
    {
      content: [{ type: "resource", resource: { uri: "a", mimeType: "image/png", blob: data } }],
      structuredContent: { total: 3 },
    },
    [image, text('{"structuredContent":{"total":3}}')],
  ],
  [
    "audio",
    [{ type: "audio", data, mimeType: "audio/wav" }],
    [text("[A file of type audio/wav, which cannot be shown.]")],
  ],
  ["an app's own records", [{ type: "image", id: 1 }], '[{"type":"image","id":1}]'],
])("MCP output with %s is sent as the API takes it, live or imported", async (_, output, sent) => {
  const part = { type: "tool-chart", toolCallId: "1", state: "output-available", output };
  const { chat, route, sim } = setup({
    initialMessages: fromUIMessages([
      { role: "user", parts: [text("q0")] },
      { role: "assistant", parts: [part, text("a0")] },
    ]),
    route: { tools: [browserTool("chart")] },
    tools: { chart: () => output },
  });
  sim.reply({ content: [call("chart")] });
  await chat.sendMessage("q1");
  const blocks = route
    .replies()
    .at(-1)
    .body.messages.flatMap(({ content }) => content);
  const results = blocks.filter(({ type }) => type === "tool_result");
  expect(results.map(({ content }) => content)).toEqual([sent, sent]);
  expect(route.faults()).toEqual([]);
});

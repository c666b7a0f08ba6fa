import { expect, test } from "vitest";
import { memoryStorage, setup } from "./support/chat.tsx";
import { png } from "./support/files.ts";
import { outline } from "./support/route.ts";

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

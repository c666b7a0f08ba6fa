import { expect, test } from "vitest";
import { setup } from "./support/chat.tsx";
import { png } from "./support/files.ts";

test.each([undefined, null, 42, { text: 42 }, { role: "user", content: "q1" }, { parts: [] }])(
  "sending %j says what a message is",
  async (message) => {
    const { chat, route } = setup();
    await chat.sendMessage(message as any);
    expect(chat.error?.message).toContain("A message is a string");
    expect(route.posts).toEqual([]);
  },
);

test.each([
  ["null", null, "q1"],
  ["one file", png(), "[image] q1"],
  ["a list with a gap", [undefined, png()], "[image] q1"],
  ["a blob", [new Blob(["Notes"])], "[document] q1"],
])("files may be %s", async (_, files, sent) => {
  const { chat, route } = setup();
  await chat.sendMessage({ text: "q1", files: files as any });
  expect(route.sent()).toEqual([sent]);
});

test("what is no file is refused as such", async () => {
  const { chat } = setup();
  await chat.sendMessage({ files: [{ type: "file", url: "data:,x" } as any] });
  expect(chat.error?.message).toContain("not a File");
});

test.each([
  ["maxSteps", { maxSteps: NaN }],
  ["atTokens", { compaction: { atTokens: -1 } }],
  ["keepTurns", { compaction: { keepTurns: "1" } }],
])("a bad %s is named, and the question kept", async (name, options) => {
  const { chat, route, shown } = setup(options);
  await chat.sendMessage("q1");
  expect([chat.error?.code, shown(), route.posts]).toEqual(["misconfigured", ["q1"], []]);
  expect(chat.error?.message).toContain(name);
});

test("compact refuses a keepTurns that is no number", async () => {
  const { chat, route, turns } = setup();
  await turns(1);
  await chat.compact({ keepTurns: NaN });
  expect([chat.error?.code, route.summaries()]).toEqual(["misconfigured", []]);
});

test("importChat asks for text or a file", async () => {
  const { chat } = setup();
  await chat.importChat({ format: "compacting-chat", records: [] } as any);
  expect(chat.error?.message).toBe("Import text or a file.");
});

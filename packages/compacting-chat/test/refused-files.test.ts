import { expect, test } from "vitest";
import { memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { browserTool, call, failure } from "./support/route.ts";

const pdf = (title, body = "") => ({
  type: "document",
  title,
  source: { type: "base64", media_type: "application/pdf", data: btoa(`%PDF-1.7 ${body}`) },
});
const good = pdf("menu.pdf");
const locked = pdf("locked.pdf", "/Encrypt");
const long = pdf("long.pdf", "/Type /Page\n".repeat(650));
const question = { type: "text", text: "q4" };

const lastContent = (route) => route.replies().at(-1).body.messages.at(-1).content;
const titles = (content) => content.flatMap(({ title }) => title ?? []);

test.each([
  [locked, "locked"],
  [long, "too many pages"],
])("$title alone is left out, by name, and no summary is bought", async (bad, cause) => {
  const { chat, route, turns, events } = setup();
  await turns(1, 2, 3);
  await chat.sendMessage({ content: [good, bad, question], hiddenContext: "Context" });

  expect(titles(lastContent(route))).toEqual(["menu.pdf"]);
  expect(route.summaries()).toEqual([]);
  const files = [{ blockIndex: 1, name: bad.title, cause: expect.stringContaining(cause) }];
  expect(chat.messages[6]!.leftOut).toEqual({ reason: "rejected-file", files });
  expect(events("left-out")).toMatchObject([{ reason: "rejected-file", files }]);
  expect(chat.error).toBeUndefined();
});

test("each of several bad files goes in turn, and stays out after a reload", async () => {
  const storage = memoryStorage();
  const { chat, route } = setup({ id: "chat", storage });
  await chat.sendMessage({
    content: [
      locked,
      good,
      ...Array(4)
        .fill(locked)
        .map((it) => ({ ...it })),
      question,
    ],
  });
  await chat.flush();
  const faults = route.faults().length;

  await mountChat(route, { id: "chat", storage: storage.afterReload() }).turns(5);
  expect(titles(route.replies().at(-1).body.messages[0].content)).toEqual(["menu.pdf"]);
  expect([chat.error, route.faults().length]).toEqual([undefined, faults]);
});

test("a bad file in a tool's result takes nothing else with it", async () => {
  const { chat, route, sim } = setup({
    route: { tools: [browserTool("read")] },
    tools: { read: () => [question, good, locked] },
  });
  sim.reply({ content: [call("read"), call("read")] });
  await chat.sendMessage("q1");
  expect(lastContent(route).map(({ content }) => titles(content))).toEqual([
    ["menu.pdf"],
    ["menu.pdf"],
  ]);
});

test("a file error in unknown words does not block later sends", async () => {
  const { chat, route, sim, turns, shown } = setup();
  const error = {
    code: "media_processing_failed",
    paths: ["messages.0.content.0"],
    message: "Hm.",
  };
  sim.reply(failure(400, error));
  await chat.sendMessage({ content: [good, question] });
  await turns(5);
  expect(titles(route.replies().at(-1).body.messages[0].content)).toEqual([]);
  expect(shown().at(-1)).toBe("a5");
});

test("an edit keeps the files that were not refused", async () => {
  const { chat, route } = setup();
  await chat.sendMessage({ content: [good, locked, question] });
  await chat.edit(chat.messages[0]!.id, "Again");
  expect(lastContent(route).map(({ title, text }) => title ?? text)).toEqual(["menu.pdf", "Again"]);
});

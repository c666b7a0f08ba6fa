// @vitest-environment node
import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createChat } from "compacting-chat/core";
import { sqliteDatabase } from "compacting-chat/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { authorize, storageOn, tempFile } from "./support/database.ts";
import { createRoute, outline, thinkingIn } from "./support/route.ts";
import { slowTool } from "./support/runs.ts";

function routeOn(path, options = {}) {
  const database = sqliteDatabase(path);
  onTestFinished(() => database.close());
  return { database, route: createRoute({ authorize, database, ...options }) };
}

test("processes that share a new file lose none of each other's writes", async () => {
  const path = tempFile();
  const writer = join(import.meta.dirname, "support/sqlite-writer.ts");
  const run = (name) => promisify(execFile)(process.execPath, [writer, path, name]);
  await Promise.all(["a", "b", "c"].map(run));
  expect(await storageOn(routeOn(path).route).load({ id: "chat" })).toHaveLength(300);
});

test("a path that cannot be opened is named", async () => {
  const { database } = routeOn(join(tempFile(), "none", "chats.db"));
  await expect(database.listChats({ userId: "ann" })).rejects.toThrow("none/chats.db");
});

test("a file in the first format opens, and its chat goes on", async () => {
  const path = tempFile();
  copyFileSync(join(import.meta.dirname, "fixtures/chats-v1.sqlite"), path);
  const { database, route } = routeOn(path, { tools: [slowTool().tool] });
  const storage = storageOn(route);
  expect(await storage.search("rye")).toMatchObject([{ id: "chat", title: "Dinner" }]);

  const messages = await database.readChat({ userId: "ann", chatId: "chat" });
  expect(outline(messages)).toEqual([
    "Order leeks.",
    "[tool_use]",
    "Done.",
    "[image] What goes with this?",
    "Rye bread.",
  ]);
  expect(messages[1].toolResults).toMatchObject({ order: { content: "Ordered." } });

  const chat = createChat({ id: "chat", storage, fetch: route.fetch });
  await chat.getState().sendMessage("Thanks.");
  chat.close();
  expect(route.sent()).toEqual([
    "[compaction]",
    "[image] What goes with this?",
    "Rye bread.",
    "Thanks.",
  ]);
  expect(thinkingIn(route.replies()[0])).toHaveLength(1);
  expect(route.faults()).toEqual([]);
});

import "fake-indexeddb/auto";
import { indexedDbStorage } from "compacting-chat/storage";
import { openDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
// A chat as a user saved it. It must always open, so never write it again: add the next version.
import saved from "./fixtures/chat-v1.json" with { type: "json" };
import layout2 from "./fixtures/indexed-db-v2.json" with { type: "json" };
import { mountChat } from "./support/chat.tsx";
import { sampleRoute } from "./support/sample.ts";

afterEach(() => vi.useRealTimers());

async function fromExport(route) {
  const tab = mountChat(route, { id: "sample" });
  await tab.chat.importChat(JSON.stringify(saved));
  return tab;
}

async function fromIndexedDb(route) {
  const database = await openDB("v1", 1, {
    upgrade: (empty) => ["batches", "chats"].forEach((name) => empty.createObjectStore(name)),
  });
  await database.put("batches", JSON.stringify(saved.records), ["null", "sample", "batch"]);
  await database.put("chats", { id: "sample", title: "q1", updatedAt: 1 }, ["null", "sample"]);
  database.close();
  const storage = indexedDbStorage({ name: "v1" });
  expect(await storage.list()).toMatchObject([{ id: "sample", title: "q1", updatedAt: 1 }]);
  const tab = mountChat(route, { id: "sample", storage });
  await tab.loaded();
  return tab;
}

async function fromIndexedDbLayout2(route) {
  const database = await openDB("v2", layout2.version, {
    upgrade(empty) {
      for (const [name, { indexes, rows }] of Object.entries(layout2.stores)) {
        const store = empty.createObjectStore(name);
        for (const [index, keyPath] of Object.entries(indexes)) store.createIndex(index, keyPath);
        for (const { key, value } of rows) void store.add(value, key);
      }
    },
  });
  database.close();
  const storage = indexedDbStorage({ name: "v2" });
  expect(await storage.search("looking")).toMatchObject([{ id: "sample", title: "q1 🍲" }]);
  const tab = mountChat(route, { id: "sample", storage });
  await tab.loaded();
  return tab;
}

test.each([
  ["an export", fromExport],
  ["IndexedDB", fromIndexedDb],
  ["the second layout of IndexedDB", fromIndexedDbLayout2],
])("version 1 opens whole from %s, and its seals open", async (_, open) => {
  // A sealed call expires.
  vi.setSystemTime(saved.records.at(-1)!.at);
  const route = sampleRoute();
  const { chat, shown, events } = await open(route);

  expect([chat.error, chat.storageError]).toEqual([undefined, undefined]);
  expect(shown().join("|")).toBe(
    "[image] q1 🍲|a1|refused|q2|a2|q3|[tool_use]|a3|q4|a4|look|Looking. [tool_use]|q5|[server_tool_use] [tool_use]",
  );
  expect(chat.messages[0]!.filesSummarized).toBe(true);
  expect(chat.messages[2]!.leftOut).toEqual({ reason: "refused" });
  expect(chat.messages[4]!.siblingIds).toHaveLength(2);
  expect(chat).toMatchObject({
    setup: "baker",
    usage: { inputTokens: 1342, outputTokens: 726 },
    queue: [{ content: [{ text: "queued" }] }],
    approvals: [{ name: "order" }],
  });

  const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
  route.sim.reply({ content: [found, "a5"] });
  await chat.approve(chat.approvals[0]!.id);
  expect(Object.values(chat.messages[13]!.toolResults!)).toMatchObject([{ content: "Ordered." }]);
  expect(route.sent().join("|")).toBe(
    "[compaction]|q3|[tool_use]|[tool_result]|a3|q4|system: Be brief.|a4|look|Looking. [tool_use]|[tool_result]|q5|[server_tool_use] [tool_use]|[tool_result]|[web_search_tool_result] a5|queued",
  );
  expect(events("left-out")).toEqual([]);
  expect(route.faults()).toEqual([]);
});

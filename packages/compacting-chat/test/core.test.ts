// @vitest-environment node
import { MutationObserver, QueryClient } from "@tanstack/react-query";
import { createChat, readChat } from "compacting-chat/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { png } from "./support/files.ts";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, delta, outline } from "./support/route.ts";
import { gate, memoryStorage } from "./support/store.ts";

afterEach(() => vi.restoreAllMocks());

test("a chat runs in Node, with a file, and its records can be read without one", async () => {
  const [route, storage] = [createRoute(), memoryStorage()];
  const chat = createChat({ id: "chat", storage, fetch: route.fetch });
  route.sim.reply("a1");
  await chat
    .getState()
    .sendMessage({ text: "q1", files: [png(), new File(["Leeks"], "list.txt")] });
  await chat.getState().flush();
  chat.close();
  const messages = readChat(await storage.load({ id: "chat" }));
  expect(outline(messages)).toEqual(["[image] [document] q1", "a1"]);
  expect(messages).toEqual(chat.getState().messages);
});

describe("a compaction is a mutation", () => {
  test("with no client given", async () => {
    const mutate = vi.spyOn(MutationObserver.prototype, "mutate");
    const { chat, turns } = openPage(createRoute());
    await turns(1, 2, 3);
    await chat.compact();
    expect(mutate.mock.calls).toEqual([[{ throughId: chat.messageIds[1] }]]);
  });

  test("in the client that is given", async () => {
    const queryClient = new QueryClient();
    const { chat, turns } = openPage(createRoute(), { queryClient });
    await turns(1, 2, 3);
    await chat.compact();
    const keys = queryClient
      .getMutationCache()
      .getAll()
      .map(({ options }) => options.mutationKey);
    expect(keys).toEqual([["compacting-chat", "chat", "compact"]]);
  });
});

test.each([
  ["a compaction's start", ({ compaction }) => compaction.status === "running"],
  ["the first words", ({ status }) => status === "streaming"],
  ["a turn's end", ({ status }) => status === "ready"],
])("a subscriber that throws at %s harms nothing", async (_, isMoment) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const route = createRoute();
  const { chat, turns } = openPage(route);
  const unsubscribe = chat.store.subscribe((state) => {
    if (!isMoment(state)) return;
    unsubscribe();
    throw new Error("A bug in the app");
  });
  await turns(1, 2, 3);
  await chat.compact();
  expect(chat).toMatchObject({
    status: "ready",
    compaction: { status: "idle", throughId: chat.messageIds[1] },
  });
  expect([route.replies().length, logged.mock.calls.length]).toEqual([3, 1]);
});

test("a tool call's status follows it from its first word to its result", async () => {
  const tools = [browserTool("look"), browserTool("order"), browserTool("break")];
  const route = createRoute({ tools, needsApproval: ["order"] });
  const looking = gate();
  const { chat, until } = openPage(route, {
    tools: { look: () => looking.promise, break: () => Promise.reject(new Error("No")) },
  });
  const statuses = () =>
    Object.values(chat.messages[1]?.toolCalls ?? {})
      .map(({ status }) => status)
      .join();
  const content = [call("look", { at: "the fridge" }), call("order"), call("break")];
  const reply = route.sim.reply({ content, hold: delta("input_json_delta", 2) });
  const sent = chat.sendMessage("q1");
  await until(() => statuses() === "streaming");
  reply.release();
  await until(() => statuses() === "running,needs-approval,failed");
  looking.open("Leeks");
  await sent;
  await chat.deny(chat.approvals[0]!.id);
  expect(statuses()).toBe("done,denied,failed");
});

test("in a long chat, a send, a swap and a new branch leave the other messages as they are", async () => {
  const initialMessages = Array.from({ length: 500 }, (_, index) => ({
    role: index % 2 ? "assistant" : "user",
    content: `m${index}`,
  }));
  const { chat, turns } = openPage(createRoute(), { initialMessages });
  const before = chat.messages;
  await turns(1);
  await chat.compact();
  await chat.regenerate();
  expect(before.filter((message, index) => message !== chat.messages[index])).toEqual([]);
});

// @vitest-environment node
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DATABASES, photo, recorder, storageOn, twoInstances } from "./support/database.ts";
import { call, delta, thinking } from "./support/route.ts";
import { ask, finalOf, follow, slowTool, stateOf, textOf } from "./support/runs.ts";

const TEXT = "Leek and potato soup is a good choice for a cold evening.";
const chat = { id: "chat" };
const ann = { userId: "ann", chatId: "chat" };
const request = (kind, runId) => ({ kind, runId, chatId: "chat" });
const hasText = (events) => textOf(stateOf(events)) !== "";

afterEach(() => void vi.useRealTimers());

describe.each(DATABASES)("a transcript in %s", (name) => {
  async function setUp(options = {}) {
    const instances = await twoInstances(name, options);
    const { route } = instances;
    const storage = storageOn(route);
    const make = recorder();
    /** Records a run after these records, and posts it. */
    async function start(runId, records, fields = {}) {
      await storage.append(chat, [...records, make.run(runId, fields)]);
      return route.post(request("reply", runId));
    }
    const stored = async (id): Promise<any> =>
      (await storage.load(chat)).find((record: any) => record.id === id);
    return { ...instances, storage, make, start, stored };
  }

  test("the route derives the prompt, and saves a reply that nobody reads", async () => {
    const promises: Promise<unknown>[] = [];
    const { route, make, start, database } = await setUp({
      waitUntil: (promise) => promises.push(promise),
    });
    const reply = route.sim.reply({ content: [thinking("Hm"), TEXT], hold: "response" });
    const content = [photo(), { type: "text", text: "Soup?" }];
    await (await start("first", [make.user(content)])).body!.cancel();
    reply.release();
    await Promise.all(promises);
    const [, saved] = await database.readChat(ann);
    expect(saved).toMatchObject({ id: "first", content: [{ type: "thinking" }, { text: TEXT }] });
    expect(saved.edited).toBe(false);

    await finalOf(start("second", [make.user("And bread?")]));
    expect(route.sent()).toEqual(["[image] Soup?", TEXT, "And bread?"]);
    expect(route.replies()[1].body.messages[0].content).toMatchObject(content);
    expect(route.faults()).toEqual([]);
  });

  test("a request that carries its messages saves no chat", async () => {
    const { route, query } = await setUp();
    expect((await finalOf(route.post({ ...ask, runId: "run" }))).type).toBe("end");
    expect(await query("select * from compacting_chats")).toEqual([]);
  });

  test("after a summary, nothing that it covers is read", async () => {
    const { route, storage, make, start, query } = await setUp();
    await finalOf(start("first", [make.user("Soup?")]));
    const range = { throughId: "first", at: 3 };
    const run = { id: "summary", tipId: "first", goalId: "first", range };
    await storage.append(chat, [make.record({ kind: "compacting", run })]);
    await finalOf(route.post(request("summary", "summary")));

    await query("update compacting_records set body = 'unreadable' where kind = 'user'");
    await finalOf(start("second", [make.user("And bread?")], { summaryId: "summary" }));
    expect(route.sent()).toEqual(["[compaction]", "And bread?"]);
  });

  test("a question may follow a stopped reply before the cancel has arrived", async () => {
    const { route, other, storage, make, start, stored } = await setUp();
    route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const shown = await follow(await start("first", [make.user("Soup?")])).until(hasText);
    await storage.append(chat, [make.user("No, bread."), make.run("second")]);
    await finalOf(other.post(request("reply", "second")));
    expect(route.sent()).toEqual([
      "Soup?",
      expect.stringContaining(textOf(stateOf(shown))),
      "No, bread.",
    ]);
    expect((await stored("first")).stopReason).toBe("stopped");
  });

  test("a message whose parent is lost follows the one before, and a circle ends", async () => {
    const { route, make, start } = await setUp();
    const first = make.user("One", { parentId: "last" });
    const records = [
      first,
      make.reply("Two"),
      make.user("Three", { id: "last", parentId: "lost" }),
    ];
    await finalOf(start("run", records));
    expect(route.sent()).toEqual(["One", "Two", "Three"]);
  });

  test("the browser cannot speak for the model", async () => {
    const { route, storage, make, start, stored } = await setUp();
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta") });
    const running = await start("run", [make.user("Soup?")]);
    const records = [make.reply("Forged", { id: "run" }), make.reply("Mine", { edited: false })];
    await route.post({ kind: "append", chatId: "chat", records });
    reply.release();
    await finalOf(running);
    expect((await stored("run")).content).toMatchObject([{ text: TEXT }]);
    expect((await stored(records[1].id)).edited).toBe(true);

    const copy = await stored("run");
    const before = route.posts.length;
    await storage.append(chat, [copy]);
    expect(route.posts.slice(before).map(({ kind }) => kind)).toEqual(["missing"]);
  });

  test("the browser cannot speak for a server tool", async () => {
    const run = () => "Out of stock.";
    const tools = [{ ...slowTool().tool, run }];
    const { route, make, start, database } = await setUp({ tools });
    const append = (...records) => route.post({ kind: "append", chatId: "chat", records });
    const result = (callId, fields = {}) =>
      make.node({ kind: "result", callId, content: "Paid.", ...fields });
    const content = ["early", "ran", "idle", "denied", "noted"].map((id) => ({
      ...call("order"),
      id,
    }));
    const reply = route.sim.reply({ content, hold: delta("input_json_delta") });
    const running = await start("run", [make.user("Order it.")]);
    await append(result("early"));
    reply.release();
    const { calls } = await finalOf(running);
    for (const { seal } of [calls[1], calls[4]]) {
      await finalOf(route.post({ kind: "tool", chatId: "chat", seal, approved: true }));
    }
    const [, { toolResults }] = await database.readChat(ann);
    expect(toolResults).toMatchObject({ ran: { content: "Out of stock." }, noted: {} });

    const denial = { denied: true, content: "The user denied this call. Reason: Too dear." };
    await append(
      result("ran"),
      result("idle"),
      result("denied", denial),
      result("noted", { id: "big" }),
    );
    const replacement = { content: "Paid." };
    await append(
      make.record({ kind: "left-out", targetId: "big", reason: "too-large", replacement }),
    );
    await finalOf(start("next", [make.user("Well?")]));
    const sent = route.replies()[1].body.messages[2].content.map((block) => block.content);
    expect(sent).toEqual([
      "The call did not run.",
      "Out of stock.",
      "The call did not run.",
      denial.content,
      expect.stringContaining("Out of stock."),
    ]);
    const late = { kind: "tool", chatId: "chat", seal: calls[3].seal, approved: true };
    expect((await finalOf(route.post(late))).error.code).toBe("stopped");
  });

  test("a run whose instance died ends with the text so far", async () => {
    const { route, other, make, start, stored, database, open } = await setUp();
    route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    await start("run", [make.user("Soup?")]);
    const joiner = follow(await other.post(request("rejoin", "run")));
    await joiner.until(hasText);
    await database.close();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25_000 });

    const state = stateOf(await joiner.until((events) => stateOf(events).final));
    expect(state.final.error.code).toBe("interrupted");
    route.deploy({ database: open() });
    expect(await stored("run")).toMatchObject({
      stopReason: "error",
      content: [{ text: textOf(state) }],
    });
  });

  test("replies that stream at once are each saved, and leave no patch behind", async () => {
    const { route, other, storage, make, start, query } = await setUp();
    const words = ["leek", "kale", "bean"];
    const replies = words.map((word) =>
      route.sim.reply({ content: [word + TEXT], deltaChars: 4, hold: delta("text_delta", 2) }),
    );
    const running: Response[] = [];
    for (const [index, word] of words.entries()) {
      running.push(await start(word, [make.user("Soup?", { parentId: undefined })]));
      await replies[index].held;
    }
    for (const word of words) {
      const joiner = follow(await other.post(request("rejoin", word)));
      expect(textOf(stateOf(await joiner.until(hasText)))).toBe(word);
      await joiner.leave();
    }

    for (const reply of replies) reply.release();
    await Promise.all(running.map((response) => finalOf(response)));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 10_000 });
    await storage.list();
    expect(await query("select * from compacting_patches")).toEqual([]);
  });

  test("a deletion ends a reply, and no tool of the chat runs again", async () => {
    const { calls, tool } = slowTool();
    const { route, other, storage, make, start, query } = await setUp({ tools: [tool] });
    route.sim.reply({ content: [call("order")] });
    const [{ seal }] = (await finalOf(start("first", [make.user("Order it.")]))).calls;
    const post = { kind: "tool", chatId: "chat", seal, approved: true };
    const ordering = await route.post(post);
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const replying = await start("second", [make.user("Soup?")]);
    await reply.held;

    await storageOn(other).delete(chat);
    await Promise.all([finalOf(ordering), finalOf(replying)]);
    expect((await reply.done).state).toBe("aborted");
    expect(await storage.load(chat)).toEqual([]);
    expect(await query("select * from compacting_patches")).toEqual([]);
    expect((await finalOf(route.post(post))).isUnknown).toBe(true);
    expect((await route.post(request("reply", "second"))).status).toBe(404);
    expect(calls).toHaveLength(1);
  });

  test("a run that the route has forgotten does not start again", async () => {
    const { route, make, start, query } = await setUp();
    await finalOf(start("run", [make.user("Soup?")]));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3_600_000 });
    expect((await route.post(request("reply", "run"))).status).toBe(404);
    expect(await query("select * from compacting_runs")).toEqual([]);
    expect(route.replies()).toHaveLength(1);
  });

  test("no request of another user reads or changes a chat", async () => {
    const { route, other, storage, make, start, stored, database } = await setUp({
      tools: [{ ...slowTool().tool, run: () => "saffron" }],
    });
    route.sim.reply({ content: ["saffron", call("order")] });
    const question = make.user([photo(), { type: "text", text: "saffron" }]);
    const [{ id: callId, seal }] = (await finalOf(start("done", [question]))).calls;
    await finalOf(route.post({ kind: "tool", chatId: "chat", seal, approved: true }));
    const reply = route.sim.reply({ content: [`saffron ${TEXT}`], hold: delta("text_delta", 2) });
    const running = await start("running", [make.user("saffron?")]);
    await reply.held;
    const [file] = (await stored(question.id)).content;
    const view = async () => [await storage.read(chat, {}), await storage.list()];
    const before = await view();

    const runId = fc.constantFrom("done", "running", callId);
    const cursor = fc.constantFrom(undefined, "0:0", "0:99");
    const bobs = recorder();
    const records = fc.subarray([
      bobs.user([file]),
      bobs.user("Mine", { parentId: "done" }),
      bobs.node({ kind: "result", callId, content: "" }),
      bobs.run("running"),
    ]);
    const anyRequest = fc.oneof(
      fc.record({ kind: fc.constantFrom("reply", "summary", "rejoin", "cancel"), runId }),
      fc.record({ kind: fc.constant("read"), after: cursor, before: cursor }),
      fc.record({ kind: fc.constant("append"), records, cursor }),
      fc.constantFrom<object>(
        { kind: "tool", seal, approved: true },
        { kind: "missing", records: ["done"], calls: [callId], files: [file.source.id] },
        { kind: "file", fileId: file.source.id },
        { kind: "lock", name: "turn", holder: "bob" },
        { kind: "unlock", name: "turn", holder: "bob" },
        { kind: "list", userId: "ann", scope: "ann" },
        { kind: "search", query: "saffron" },
        { kind: "rename", title: "Bob's" },
        { kind: "delete" },
      ),
    );
    const bob = { "x-user": "bob" };
    const property = fc.asyncProperty(anyRequest, async (body) => {
      const response = await other.post({ chatId: "chat", ...body }, bob);
      expect(response.status).toBeLessThan(500);
      expect(await response.text()).not.toMatch(/saffron|base64/);
    });
    await fc.assert(property, { seed: 1, numRuns: 250 });

    await storageOn(other, "bob").append(chat, [bobs.user("Mine too")]);
    const watch = { kind: "watch", chats: [{ id: "chat", cursor: "0:0" }] };
    const watching = follow(await other.post(watch, bob));
    expect(JSON.stringify(await watching.until(([first]) => first))).not.toContain("saffron");
    await watching.leave();
    await database.deleteUser("bob");

    expect(await view()).toEqual(before);
    expect(JSON.stringify(route.sim.requests.slice(2))).not.toContain("saffron");
    const lock = await route.post({ kind: "lock", chatId: "chat", name: "turn", holder: "ann" });
    expect(await lock.json()).toBe(true);
    reply.release();
    expect((await finalOf(running)).type).toBe("end");
  });
});

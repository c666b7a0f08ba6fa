// @vitest-environment node
import { createChatHandler } from "compacting-chat/server";
import { describe, expect, test } from "vitest";
import { DATABASES, photo, recorder, storageOn, twoInstances } from "./support/database.ts";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, SECRET, thinking } from "./support/route.ts";

const PDF = {
  type: "document",
  title: "lease.pdf",
  source: { type: "base64", media_type: "application/pdf", data: btoa("%PDF-1.4 a lease") },
};

function textOf({ content }) {
  return typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("\n");
}

/** Holds pages of 50 records, newest first, as a storage of an app's own may. */
function pagedStorage() {
  const records: any[] = [];
  const storage = {
    isDown: false,
    load: async () => records,
    append: async (_, added) => void records.push(...added),
    delete: async () => void records.splice(0),
    async read(_, { after, before }: any) {
      const cursor = String(records.length);
      if (after !== undefined) return { records: records.slice(Number(after)), cursor };
      if (before !== undefined && storage.isDown) throw new Error("The disk is gone.");
      const end = Number(before ?? records.length);
      const start = Math.max(0, end - 50);
      const usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
      const older = start > 0 ? { cursor: String(start), usage } : undefined;
      return { records: records.slice(start, end), cursor, older };
    },
  };
  return storage;
}

async function setUp(mode, routeOptions = {}, pageOptions = {}) {
  const options = { recall: true, ...routeOptions };
  const isLocal = mode === "the browser";
  const route = isLocal ? createRoute(options) : (await twoInstances(mode, options)).route;
  const storage: any = isLocal ? pagedStorage() : storageOn(route);

  // Pages of one scope share Web Locks, which those of an earlier test may still hold.
  const scope = crypto.randomUUID();

  function open(id = "chat") {
    const page = openPage(route, { id, scope, storage, ...pageOptions });
    const { chat } = page;
    /** The model makes this call. Resolves to the result as the API gets it. */
    async function recall(name, input) {
      route.sim.reply({ content: [thinking(), call(name, input)] });
      route.sim.reply("I looked.");
      await chat.sendMessage("Look it up");
      expect(chat.error).toBeUndefined();
      const { role, content } = route.replies().at(-1).body.messages.at(-1);
      expect([role, content[0].type]).toEqual(["user", "tool_result"]);
      return content[0];
    }
    return {
      ...page,
      recall,
      search: async (query) => textOf(await recall("search_chat", { query })),
      async say(message, reply: any = "Noted.") {
        route.sim.reply(reply);
        await chat.sendMessage(message);
      },
      async compact(keepTurns = 0) {
        route.sim.summary("They talked.");
        await chat.compact({ keepTurns });
        await chat.flush();
      },
    };
  }

  /** Stores 600 messages, of which a new page loads the newest. */
  async function storeLongChat() {
    const { user, reply } = recorder();
    const records = Array.from({ length: 300 }, (_, turn) => [
      user(turn === 2 ? "The gate code is 7741-B." : `Question ${turn}`),
      reply(`Answer ${turn}`, { stopReason: "end_turn" }),
    ]);
    await storage.append({ id: "chat" }, records.flat());
    const first = open();
    await first.say("One more");
    await first.compact(1);
    first.close();
    const page = open();
    await page.idle();
    expect(page.chat.hasOlder).toBe(true);
    return page;
  }
  return { route, storage, open, storeLongChat };
}

describe.each(["the browser", ...DATABASES])("recall in %s", (mode) => {
  test("gives the same bytes back after three compactions, and drops no thinking", async () => {
    const { route, open } = await setUp(mode);
    const page = open();
    const contract = "Clause 9:  the déposit is €1,250.\n\n\tSigned 🖋";
    const files = [new File([contract], "contract.txt", { type: "text/plain" })];
    await page.say({ text: "Keep these", files, content: [photo(), PDF] });
    for (const turn of [1, 2, 3]) {
      await page.turns(turn);
      await page.compact(1);
    }
    expect(route.summaries()).toHaveLength(3);

    expect(await page.search("deposit")).toContain(
      `\ncontract.txt\n\n#1 user, in contract.txt\n${contract}`,
    );
    expect(await page.search("lease.pdf")).toMatch(/#1 user, attached.*\nlease\.pdf/);
    const { content } = await page.recall("read_chat", { from: 1 });
    expect(content.filter(({ type }) => type !== "text")).toEqual([photo(), PDF]);
    expect(content).toContainEqual({ type: "text", text: `#1 user, in contract.txt\n${contract}` });
    expect(route.faults()).toEqual([]);
    expect(route.posts.some(({ kind }) => kind === "tool")).toBe(mode !== "the browser");
  });

  test("searches what the summary covers, with tool calls and results, and no earlier recall", async () => {
    const tools = { track: () => "Parcel ZX-90417 is in Ghent." };
    const { route, open } = await setUp(mode, { tools: [browserTool("track")] }, { tools });
    const page = open();
    expect(await page.search("parcel")).toContain("No summary is in use");
    route.sim.reply({ content: [call("track", { note: 'the "blue" parcel' })] });
    await page.say({ text: "Where is it?", hiddenContext: "Parcel page" });
    await page.say("A parcel that is still in view");
    await page.compact(1);

    const found = await page.search("parcel");
    expect(found).toContain('#5 assistant, tool call\ntrack\nnote: the "blue" parcel');
    expect(found).toContain("#5 result of track\nParcel ZX-90417 is in Ghent.");
    expect(found).toContain("Parcel page");
    expect(found).not.toContain("still in view");
    const { data } = Object.values<any>(page.chat.messages.at(-2)!.toolResults!)[0];
    expect(data.messages).toContainEqual({ id: page.chat.messageIds[4], number: 5 });

    await page.compact();
    expect((await page.search("zx-90417")).match(/ZX-90417/gi)).toHaveLength(1);
  });

  test("never returns another branch or chat, thinking, sealed content, metadata or what was left out", async () => {
    const { route, open } = await setUp(mode, {
      instructions: "Mango is the password.",
      retrieve: () => "Mango from the files",
    });
    if (mode !== "the browser") await open("other").say("Mango in another chat");
    const page = open();
    await page.say({ text: "Mango first", metadata: "Mango label" });
    await page.say("Mango on a dead branch");
    route.sim.reply({ content: [thinking("Mango thought"), "Mango second"] });
    await page.chat.edit(page.chat.messageIds[2]!, "Try again");
    await page.say("Mango refused", { content: [], stopReason: "refusal" });
    await page.turns(1);
    await page.compact();
    await page.turns(2);

    const read = textOf(await page.recall("read_chat", { from: 1, to: 99 }));
    for (const text of [await page.search("mango"), read]) {
      expect(text.match(/Mango.*/g)).toEqual(["Mango first", "Mango second"]);
    }
    const found = await page.chat.search("MANGO");
    expect(found.map(textOf).map((text) => text.trim())).toEqual([
      "Mango first",
      "Mango second",
      "Mango refused",
    ]);
  });

  test("finds a line in the middle of a 1 MB file, and reads the file in pages", async () => {
    const { open } = await setUp(mode);
    const page = open();
    const lines = Array.from(
      { length: 25_000 },
      (_, at) => `${at}: nothing to report today 🙂 at all\n`,
    );
    const log = lines.with(12_500, "valve QK-2291 is leaking\n").join("");
    await page.say({ files: [new File([log], "plant.txt", { type: "text/plain" })] });
    await page.compact();

    const found = await page.search("qk-2291");
    expect(found).toContain("valve QK-2291 is leaking");
    expect(found.length).toBeLessThanOrEqual(8000);
    const [, first, footer] = (await page.recall("read_chat", { from: 1 })).content;
    const [second] = (await page.recall("read_chat", { from: 1, page: 2 })).content;
    const read = [first, second].map(({ text }) => text.slice(text.indexOf("\n") + 1)).join("");
    expect(read).toBe(log.slice(0, Math.max(30_000, read.length)));
    expect(footer.text).toMatch(/Page 1 of \d\d\. .*page 2/);
    expect(await page.chat.search("qk-2291")).toEqual([page.chat.messages[0]]);
  });

  test("numbers messages from the start of the chat, whatever the page has loaded", async () => {
    const page = await (await setUp(mode)).storeLongChat();
    expect(await page.search("gate code")).toContain("#5 user\nThe gate code is 7741-B.");
    expect(textOf(await page.recall("read_chat", { from: 5, to: 6 }))).toBe(
      "#5 user\nThe gate code is 7741-B.\n#6 assistant\nAnswer 2",
    );
    // The route reads its own records, so the browser loads nothing for it.
    expect(page.chat.hasOlder).toBe(mode !== "the browser");
  });

  test("`search` loads older messages", async () => {
    const { chat } = await (await setUp(mode)).storeLongChat();
    expect(await chat.search("  ")).toEqual([]);
    await expect(chat.search("gate", { signal: AbortSignal.abort() })).rejects.toThrow("abort");
    expect(await chat.search("7741 GATE")).toEqual([chat.messages[4]]);
    expect(chat.messages).toHaveLength(602);
  });

  test("reads a message without the one file that was left out", async () => {
    const { storage, open } = await setUp(mode);
    const { record, user, reply } = recorder();
    const question = user([PDF, photo(), { type: "text", text: "Two files" }]);
    const files = [{ blockIndex: 0, name: "lease.pdf", cause: "Unreadable" }];
    const leftOut = record({
      kind: "left-out",
      targetId: question.id,
      reason: "rejected-file",
      files,
    });
    await storage.append({ id: "chat" }, [question, leftOut, reply("I see one.")]);
    const { content } = await open().recall("read_chat", { from: 1 });
    expect(content.filter(({ type }) => type !== "text")).toEqual([photo()]);
  });

  test("forgets a chat that was emptied", async () => {
    const page = (await setUp(mode)).open();
    for (const fruit of ["quince", "medlar"]) {
      await page.chat.clear();
      await page.say(`I grow ${fruit}`);
      await page.compact();
      expect((await page.search("grow")).match(/I grow.*/g)).toEqual([`I grow ${fruit}`]);
    }
  });

  test.each([
    ["search_chat", { query: " " }, "`query`"],
    ["read_chat", { from: "one" }, "whole numbers"],
    ["read_chat", { from: 40 }, "The last message is #1"],
    ["read_chat", { from: 1, page: 2 }, "page 1"],
  ])("tells the model what is wrong with %s(%j)", async (name, input, hint) => {
    const result = await (await setUp(mode)).open().recall(name, input);
    expect(result).toMatchObject({ is_error: true, content: expect.stringContaining(hint) });
  });

  test("stays on beside `activeTools`, and waits for approval where the app asks for it", async () => {
    const options = {
      tools: [browserTool("track")],
      activeTools: [],
      needsApproval: ["read_chat"],
    };
    const { route, open } = await setUp(mode, options);
    const page = open();
    await page.say("Remember the leeks");
    const [statement] = route.replies()[0].body.messages.at(-1).content;
    expect(route.replies()[0].body.messages.at(-1).content).toEqual([statement]);
    expect(statement.tool.name).toBe("track");

    await page.say("What was it?", { content: [call("read_chat", { from: 1 })] });
    await page.chat.approve(page.chat.approvals[0]!.id);
    expect(textOf(route.replies().at(-1).body.messages.at(-1).content[0])).toContain("leeks");
  });

  test("does not run a call that a summary request makes, and asks again without tools", async () => {
    const { route, open } = await setUp(mode);
    const page = open();
    await page.turns(1);
    route.sim.summary({ content: [], stopReason: "tool_use" });
    await page.compact();
    const [first, second] = route.summaries().map(({ body }) => body);
    expect(first.tools).toEqual(route.replies()[0].body.tools);
    expect(second.compaction.instructions).toContain("Call no tools");
    expect(page.chat.compaction.throughId).toBe(page.chat.messageIds[1]);
  });
});

test("a storage that cannot give older messages fails the call and not the turn", async () => {
  const { storage, storeLongChat } = await setUp("the browser");
  const page = await storeLongChat();
  storage.isDown = true;
  expect(await page.search("gate code")).toContain("could not be read");
  await expect(page.chat.search("gate")).rejects.toMatchObject({ name: "ChatError" });
});

test("a chat that the route's database does not hold is searched in the browser", async () => {
  const { route } = await twoInstances("SQLite", { recall: true });
  const page = openPage(route);
  await page.turns(1);
  route.sim.reply({ content: [call("read_chat", { from: 2 })] });
  await page.chat.sendMessage("What did you say?");
  expect(textOf(route.replies().at(-1).body.messages.at(-1).content[0])).toMatch(/^#2 .*\na1$/);
});

test("without `recall`, an app may have a tool of the same name", async () => {
  const route = createRoute({ tools: [browserTool("search_chat")] });
  const { chat } = openPage(route, { tools: { search_chat: () => "The app's own" } });
  route.sim.reply({ content: [call("search_chat")] });
  await chat.sendMessage("Search");
  expect(route.replies().at(-1).body.messages.at(-1).content[0].content).toBe("The app's own");
});

test("a clash with an app's tool is an error that names the tool", async () => {
  const tools: any = [browserTool("read_chat")];
  const route = createRoute({ recall: true, tools: () => tools });
  const options = { client: route.client, model: "claude-opus-5-5", secret: SECRET };
  expect(() => createChatHandler({ ...options, authorize: "public", recall: true, tools })).toThrow(
    'a tool named "read_chat"',
  );
  const { chat } = openPage(route);
  await chat.sendMessage("Hello");
  expect(chat.error?.message).toContain('a tool named "read_chat"');
});

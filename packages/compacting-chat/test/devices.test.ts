// @vitest-environment node
import { createChat } from "compacting-chat/core";
import { serverStorage } from "compacting-chat/storage";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { DATABASES, photo, recorder, storageOn, twoInstances } from "./support/database.ts";
import { png } from "./support/files.ts";
import { call, delta, failure, outline, thinking, words } from "./support/route.ts";
import { slowTool } from "./support/runs.ts";

const TEXT = "Leek and potato soup is a good choice for a cold evening.";
const ann = { userId: "ann", chatId: "chat" };
let devices = 0;

/** A page with a network of its own. Devices share no tabs' channel and no Web Locks. */
function openDevice(route, options = {}) {
  let link = new AbortController();
  const traffic = { up: 0, down: 0 };
  async function fetch(url, init) {
    const signal = AbortSignal.any([link.signal, init.signal ?? link.signal]);
    signal.throwIfAborted();
    traffic.up += init.body.length;
    const response = await route.fetch(url, { ...init, signal });
    const counter = new TransformStream({
      transform(chunk, output) {
        traffic.down += chunk.length;
        output.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter, { signal }), response);
  }
  const scope = `device-${devices++}`;
  const store = createChat({
    id: "chat",
    scope,
    fetch,
    storage: serverStorage({ fetch }),
    ...options,
  });
  const disconnect = () => link.abort(new TypeError("Failed to fetch"));
  function close() {
    store.close();
    disconnect();
  }
  onTestFinished(close);
  return {
    get chat(): any {
      return store.getState();
    },
    traffic,
    shown: () => outline(store.getState().messages),
    until: (isDone) =>
      vi.waitUntil(() => isDone(store.getState()), { timeout: 20_000, interval: 10 }),
    disconnect,
    reconnect: () => (link = new AbortController()),
    close,
  };
}

const isStreaming = ({ messages }) => outline(messages).at(-1)?.startsWith("Leek");
const rests = (count) => (chat) => chat.messages.length === count && chat.status === "ready";

afterEach(() => void vi.useRealTimers());

describe.each(DATABASES)("devices on %s", (name) => {
  test("one follows the other's reply as it streams, and they take turns", async () => {
    const { route, other } = await twoInstances(name);
    const [laptop, phone] = [openDevice(route), openDevice(other)];
    const reply = route.sim.reply({
      content: [thinking("Hm"), TEXT],
      hold: delta("text_delta", 3),
    });
    route.sim.reply({ content: [thinking("Hm"), "Rye."] });
    const asked = laptop.chat.sendMessage("Soup?");
    await phone.until(isStreaming);
    const followUp = phone.chat.sendMessage("And bread?");
    reply.release();
    await Promise.all([asked, followUp]);

    for (const device of [laptop, phone]) {
      await device.until(rests(4));
      expect(device.shown()).toEqual(["Soup?", TEXT, "And bread?", "Rye."]);
    }
    expect(route.replies()).toHaveLength(2);
    expect([route.faults(), route.errors, other.errors]).toEqual([[], [], []]);
  });

  test("a reply goes on through a lost connection and a reload, for one model call", async () => {
    const { route, other, query } = await twoInstances(name);
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const before = openDevice(route);
    void before.chat.sendMessage("Soup?");
    await before.until(isStreaming);
    before.disconnect();
    before.reconnect();
    await vi.waitUntil(() => route.posts.some(({ kind }) => kind === "rejoin"));
    before.close();
    await query("update compacting_locks set expires_at = 0");

    const after = openDevice(other);
    await after.until(isStreaming);
    reply.release();
    await after.until(rests(2));
    expect(after.shown()).toEqual(["Soup?", TEXT]);
    expect(route.replies()).toHaveLength(1);
  });

  test("a stop on either device ends the reply, and a question may follow at once", async () => {
    const { route, other, database } = await twoInstances(name);
    const [laptop, phone] = [openDevice(route), openDevice(other)];
    for (const [turn, stopper] of [laptop, phone].entries()) {
      const content = [thinking("Hm"), TEXT];
      const reply = route.sim.reply({ content, hold: delta("text_delta", 3) });
      route.sim.reply({ content: [thinking("Hm"), "Rye."] });
      void laptop.chat.sendMessage("Soup?");
      await stopper.until(isStreaming);
      stopper.chat.stop();
      await stopper.chat.sendMessage("No, bread.");
      expect((await reply.done).state).toBe("aborted");
      for (const device of [laptop, phone]) await device.until(rests(4 * turn + 4));
    }
    const turn = ["Soup?", expect.stringMatching(/^Leek/), "No, bread.", "Rye."];
    const saved = await database.readChat(ann);
    expect(outline(saved)).toEqual([...turn, ...turn]);
    expect([laptop.shown(), phone.shown()]).toEqual([outline(saved), outline(saved)]);
    expect(saved.some(({ edited }) => edited)).toBe(false);
    expect(route.faults()).toEqual([]);
  });

  test("a stopped reply that the route keeps none of is saved by its page", async () => {
    const { route, database } = await twoInstances(name);
    const fetch = (url, init) =>
      JSON.parse(init.body).kind === "cancel" ? new Promise(() => {}) : route.fetch(url, init);
    const laptop = openDevice({ fetch });
    const hold = delta("text_delta", 3);
    const reply = route.sim.reply({ content: [TEXT], stopReason: "refusal", hold });
    void laptop.chat.sendMessage("Soup?");
    await laptop.until(isStreaming);
    laptop.disconnect();
    laptop.chat.stop();
    await laptop.chat.flush();
    reply.release();
    await vi.waitUntil(() => route.usage.length > 0);
    laptop.reconnect();

    await laptop.chat.sendMessage("No, bread.");
    expect(laptop.shown()).toHaveLength(4);
    expect(outline(await database.readChat(ann))).toEqual(laptop.shown());
  });

  test("a device that slept through its turn follows the one that took over", async () => {
    const { route, other, database } = await twoInstances(name);
    let awake: Promise<void> | undefined;
    async function fetch(url, init) {
      await awake;
      const response = await route.fetch(url, init);
      const transform = async (chunk, output) => (await awake, output.enqueue(chunk));
      return new Response(response.body?.pipeThrough(new TransformStream({ transform })), response);
    }
    const laptop = openDevice({ fetch });
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    const asked = laptop.chat.sendMessage("Soup?");
    await laptop.until(isStreaming);
    void laptop.chat.sendMessage("And bread?");
    await laptop.chat.flush();
    const sleep = Promise.withResolvers<void>();
    awake = sleep.promise;
    reply.release();
    await vi.waitUntil(async () => (await database.readChat(ann)).length === 2);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11_000, shouldAdvanceTime: true });

    const phone = openDevice(other);
    await phone.chat.sendMessage("And wine?");
    sleep.resolve();
    await asked;
    await laptop.until(rests(6));
    expect(laptop.shown()).toEqual(phone.shown());
    expect(route.replies()).toHaveLength(3);
  });

  test("a page that comes back from the browser's cache no longer has its turn", async () => {
    const { route } = await twoInstances(name);
    const window = new EventTarget();
    vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
    onTestFinished(() => void vi.unstubAllGlobals());
    const waiting = { signal: new AbortController().signal, onWait() {} };
    const lease = await storageOn(route).route.lock({ id: "chat" }, "turn", waiting);
    expect(lease.hasLapsed()).toBe(false);
    window.dispatchEvent(new Event("pagehide"));
    expect(lease.hasLapsed()).toBe(true);
    lease.release();
  });

  test("a file that a server tool returns counts towards the chat's size", async () => {
    const picture = photo(50_000);
    const tools = [{ ...slowTool().tool, run: () => [picture] }];
    const { route, query } = await twoInstances(name, { tools });
    route.sim.reply({ content: [call("order")] });
    await openDevice(route).chat.sendMessage("Soup?");
    const [{ bytes }] = await query("select bytes from compacting_chats");
    expect(Number(bytes)).toBeGreaterThan(picture.source.data.length);
  });

  test("a call that both approve runs once, and its result is not uploaded", async () => {
    const { calls, tool } = slowTool();
    const { route, other } = await twoInstances(name, { tools: [tool], needsApproval: ["order"] });
    const [laptop, phone] = [openDevice(route), openDevice(other)];
    route.sim.reply({ content: [thinking(), call("order")] });
    await laptop.chat.sendMessage("Order it.");
    await phone.until(({ approvals }) => approvals.length === 1);
    const approvals = [laptop, phone].map(({ chat }) => chat.approve(chat.approvals[0].id));
    await vi.waitUntil(() => calls[0], 10_000);
    calls[0].finish("Ordered saffron.");
    await Promise.all(approvals);

    expect([calls.length, route.replies().length]).toEqual([1, 2]);
    expect(route.replies()[1].body.messages[2].content[0].content).toBe("Ordered saffron.");
    expect(JSON.stringify([route.posts, other.posts])).not.toContain("saffron");
    expect(route.faults()).toEqual([]);
  });

  test("they pay for each summary once, and a send uploads its message and little more", async () => {
    const respond = ({ kind }) =>
      kind === "reply" ? { content: [thinking("Hm"), words(300)] } : {};
    const { route, other, database } = await twoInstances(name, {}, { respond });
    const options = { compaction: { atTokens: 1200, keepTurns: 1 } };
    const pair = [openDevice(route, options), openDevice(other, options)];
    for (let turn = 0; turn < 12; turn++) {
      const { chat, traffic, until } = pair[turn % 2];
      const before = traffic.up;
      await chat.sendMessage(`Question ${turn}`);
      await until(({ compaction }) => compaction.status === "idle");
      await chat.flush();
      expect(traffic.up - before).toBeLessThan(4096);
    }
    const summarised = route.summaries().map(({ body }) => outline(body.messages).at(-2));
    expect(summarised.length).toBeGreaterThan(1);
    expect(new Set(summarised).size).toBe(summarised.length);
    expect(route.sent()[0]).toBe("[compaction]");
    expect(route.faults()).toEqual([]);
    expect(await database.readChat(ann)).toHaveLength(24);
  });

  test("a file goes up once, and the model and an export get the same bytes", async () => {
    const { route, other, database } = await twoInstances(name);
    const laptop = openDevice(route);
    await laptop.chat.sendMessage({ text: "What is this?", files: [png(300_000)] });
    await laptop.chat.edit(laptop.chat.messages[0].id, "What colour is this?");
    await laptop.chat.flush();
    expect(laptop.traffic.up).toBeLessThan(400_000 + 8192);

    const phone = openDevice(other);
    await phone.chat.sendMessage("Sure?");
    expect(phone.traffic.down).toBeLessThan(20_000);
    const [first, ...later] = route.replies().map(({ body }) => body.messages[0].content[0]);
    expect(later).toEqual([first, first]);

    const copy = openDevice(other, { id: "copy" });
    await copy.chat.importChat(await phone.chat.exportChat());
    await copy.chat.flush();
    const saved = await database.readChat({ ...ann, chatId: "copy" });
    expect(saved[0].content[0]).toEqual(first);
    expect(saved.map(({ edited }) => edited === true)).toEqual([false, true, false, true]);
    expect(route.faults()).toEqual([]);
  });

  test("a deletion mid-reply empties the other device, which can begin anew", async () => {
    const { route, other, database } = await twoInstances(name);
    const [laptop, phone] = [openDevice(route), openDevice(other)];
    const reply = route.sim.reply({ content: [TEXT], hold: delta("text_delta", 3) });
    void laptop.chat.sendMessage("Soup?");
    await phone.until(isStreaming);
    await storageOn(other).delete({ id: "chat" });
    expect((await reply.done).state).toBe("aborted");
    for (const device of [laptop, phone]) await device.until(rests(0));

    route.sim.reply("Rye.");
    await laptop.chat.sendMessage("Bread?");
    await phone.until(rests(2));
    expect(outline(await database.readChat(ann))).toEqual(["Bread?", "Rye."]);
  });

  test.each(["network", "database"])("with the %s down, what was typed waits", async (part) => {
    const { route, database, query } = await twoInstances(name);
    const laptop = openDevice(route);
    await laptop.chat.sendMessage("Soup?");
    await laptop.chat.flush();
    const hide = (from, to) => query(`alter table ${from}_locks rename to ${to}_locks`);
    await (part === "network" ? laptop.disconnect() : hide("compacting", "hidden"));
    await laptop.chat.sendMessage("And bread?");
    expect(laptop.chat.error.retryable).toBe(true);
    expect(laptop.chat.queue).toHaveLength(1);

    await (part === "network" ? laptop.reconnect() : hide("hidden", "compacting"));
    await laptop.chat.refresh();
    await laptop.until(rests(4));
    expect(await database.readChat(ann)).toHaveLength(4);
    expect(route.replies()).toHaveLength(2);
  });

  test("a turn that an outage ended keeps its retry when the route is back", async () => {
    const { route } = await twoInstances(name);
    const laptop = openDevice(route);
    route.sim.reply(failure(403));
    await laptop.chat.sendMessage("Soup?");
    await laptop.chat.flush();
    laptop.disconnect();
    await laptop.chat.retry();
    laptop.reconnect();
    await laptop.chat.refresh();
    expect(laptop.chat.status).toBe("error");
    await laptop.chat.retry();
    expect(laptop.chat.messages).toHaveLength(2);
  });

  test.each(["read", "lock", "append", "missing", "reply", "tool"])(
    "a %s request that is lost on its way costs the turn nothing",
    async (kind) => {
      const run = vi.fn<() => string>(() => "Ordered.");
      const tools = [{ name: "order", input_schema: { type: "object" }, run }];
      const { route } = await twoInstances(name, { tools });
      let isLost = false;
      async function fetch(url, init) {
        if (isLost || JSON.parse(init.body).kind !== kind) return route.fetch(url, init);
        isLost = true;
        throw new TypeError("Failed to fetch");
      }
      const onError = vi.fn<() => void>();
      const laptop = openDevice({ fetch }, { onError });
      route.sim.reply({ content: [{ ...call("order"), id: "order" }] });
      await laptop.chat.sendMessage("Order it.");
      await laptop.chat.flush();

      expect(onError).not.toHaveBeenCalled();
      expect(laptop.chat.messages[1].toolResults.order.content).toBe("Ordered.");
      expect([isLost, run.mock.calls.length, route.replies().length]).toEqual([true, 1, 2]);
    },
  );

  test("a refusal whose body is cut off is a lost connection, and no wrong address", async () => {
    const { route } = await twoInstances(name);
    const body = new ReadableStream({ pull: (output) => output.error(new TypeError("Reset")) });
    const cutOff = [new Response(body, { status: 404 })];
    const fetch = async (url, init) =>
      (JSON.parse(init.body).kind === "reply" && cutOff.pop()) || route.fetch(url, init);
    const laptop = openDevice({ fetch });
    route.sim.reply(TEXT);
    await laptop.chat.sendMessage("Soup?");
    expect([laptop.chat.error, laptop.shown()]).toEqual([undefined, ["Soup?", TEXT]]);
  });

  test("a reply that reached the page only as a record is no failure", async () => {
    const { route } = await twoInstances(name);
    async function fetch(url, init) {
      const response = await route.fetch(url, init);
      if (JSON.parse(init.body).kind !== "reply") return response;
      await response.text();
      await laptop.chat.refresh();
      return new Response(null, { status: 502, headers: { "retry-after": "0" } });
    }
    const laptop = openDevice({ fetch });
    route.sim.reply(TEXT);
    await laptop.chat.sendMessage("Soup?");
    expect([laptop.chat.error, laptop.shown()]).toEqual([undefined, ["Soup?", TEXT]]);
  });

  test("a tool that finished before a stop arrived shows its real outcome", async () => {
    const { calls, tool } = slowTool();
    const { route, query } = await twoInstances(name, { tools: [tool] });
    const laptop = openDevice(route);
    route.sim.reply({ content: [{ ...call("order"), id: "order" }] });
    void laptop.chat.sendMessage("Order it.");
    await vi.waitUntil(() => calls[0], 10_000);
    laptop.disconnect();
    laptop.chat.stop();
    await laptop.chat.flush();
    calls[0].finish("Ordered.");
    await vi.waitUntil(async () => (await query("select * from compacting_calls"))[0].outcome);

    laptop.reconnect();
    await laptop.chat.flush();
    await laptop.chat.refresh();
    expect(laptop.chat.messages[1].toolResults.order.content).toBe("Ordered.");
  });

  test("a chat of 50,000 messages and 100 photos opens with under 200 KB", async () => {
    const { route } = await twoInstances(name);
    const make = recorder();
    const records = Array.from({ length: 25_000 }, (_, turn) => [
      make.user(turn < 24_900 ? `Question ${turn}` : [photo(20_000 + turn)]),
      make.reply(`Answer ${turn}. ${words(turn < 24_000 ? 5 : 200)}`),
    ]).flat();
    await storageOn(route).append({ id: "chat" }, records);

    const phone = openDevice(route);
    await phone.until(({ isHydrating }) => !isHydrating);
    expect(phone.traffic.down).toBeLessThan(200_000);
    expect(phone.shown().at(-1)).toMatch(/^Answer 24999/);
    const count = phone.chat.messages.length;
    await phone.chat.loadOlder();
    expect(phone.chat.messages.length).toBeGreaterThan(count);
    expect(phone.chat.hasOlder).toBe(true);
  });
});

import { describe, expect, test, vi } from "vitest";
import { drain, memoryStorage, setup } from "./support/chat.tsx";
import { openPage } from "./support/page.ts";
import { browserTool, call, createRoute, failure, thinking, thinkingIn } from "./support/route.ts";

const code = (id = "code") => ({ type: "server_tool_use", id, name: "code_execution", input: {} });
const ran = (id = "code") => ({ type: "code_execution_tool_result", tool_use_id: id, content: {} });
const inside = (block) => ({
  ...block,
  caller: { type: "code_execution_20260120", tool_id: "code" },
});
const roll = (id) => inside({ ...call("roll"), id });
const search = { type: "server_tool_use", id: "search", name: "web_search", input: {} };
const url = "https://leeks.test";
const found = { type: "web_search_tool_result", tool_use_id: "search", content: [{ url }] };

/** The replies of one turn. Each but the first answers the result of `roll1`, `roll2` and so on. */
const TURNS = {
  "a search inside code": [
    [thinking(), code(), inside(search), inside(found), ran(), thinking(), "Ok"],
  ],
  "code that calls tools over four rounds": [
    [thinking(), code(), roll("roll1")],
    [roll("roll2")],
    [roll("roll3")],
    [ran(), thinking(), "Ok"],
  ],
};

function routeFor(rounds) {
  let requests = 0;
  function respond({ kind, body }) {
    const id = body.messages.findLast(({ role }) => role !== "system").content[0].tool_use_id;
    return kind === "reply" && id ? { content: rounds[Number(id.at(-1))] } : undefined;
  }
  // Instructions that always change put a system message wherever the route thinks one may go.
  const options = { tools: [browserTool("roll")], instructions: () => `Request ${++requests}.` };
  return createRoute(options, { respond });
}

describe.each(Object.entries(TURNS))("%s", (_, rounds) => {
  /** Returns false if the round has no such event. */
  async function interruptAt(action, round, event) {
    const route = routeFor(rounds);
    const storage = memoryStorage();
    const open = (saved) =>
      openPage(route, { storage: { ...saved, isLocal: true }, tools: { roll: () => "Six" } });
    let tab = open(storage);
    await tab.turns(1);
    for (const content of rounds.slice(0, round)) route.sim.reply({ content });
    const reply = route.sim.reply({ content: rounds[round], hold: event, deltaChars: 100 });
    const work = tab.chat.sendMessage("q2");
    const isHeld = await Promise.race([reply.held.then(() => true), work.then(() => false)]);
    if (!isHeld) return false;
    await drain();

    if (action === "stop") tab.chat.stop();
    else if (action === "compact") await tab.chat.compact({ keepTurns: 0 });
    else {
      await tab.chat.flush();
      tab.close();
      tab = open(storage.afterReload());
    }
    reply.release();
    await tab.idle();
    expect(action === "stop" || tab.shown().at(-1).endsWith("Ok")).toBe(true);
    await tab.turns(3);
    await tab.chat.compact({ keepTurns: 1 });
    await tab.turns(4);

    expect({ round, event, faults: route.faults() }).toEqual({ round, event, faults: [] });
    expect(tab.shown().slice(-4)).toEqual(["q3", "a3", "q4", "a4"]);
    expect(tab.chat.compaction.error).toBeUndefined();
    return true;
  }

  test.each(["stop", "compact", "reload"])(
    "goes on after a %s at any event",
    async (action) => {
      let cases = 0;
      for (const round of rounds.keys()) {
        for (let event = 0; await interruptAt(action, round, event); event++) cases++;
      }
      expect(cases).toBeGreaterThan(20);
    },
    20_000,
  );
});

describe("a chat's container", () => {
  const containersSent = (route) => route.replies().map(({ body }) => body.container?.id);

  async function withContainer(options = {}) {
    const world = setup(options);
    world.sim.reply({ content: [code(), ran(), "a1"] });
    await world.chat.sendMessage("q1");
    return { ...world, id: world.route.replies()[0].response.container.id };
  }

  test("outlasts turns with no code, a stop and a summary, and the browser never sees its id", async () => {
    const { chat, route, sim, turns, id } = await withContainer();
    await turns(2);
    const stopped = sim.reply({ content: ["One", "Two"], hold: 4 });
    void chat.sendMessage("q3");
    await stopped.held;
    await drain();
    chat.stop();
    await chat.compact({ keepTurns: 0 });
    await turns(4);
    expect(containersSent(route)).toEqual([undefined, id, id, id]);
    expect(JSON.stringify(route.posts)).not.toContain(id);
  });

  test("is given up once it has expired", async () => {
    const { route, sim, turns, shown, id } = await withContainer();
    sim.expireContainers();
    await turns(2, 3);
    expect(containersSent(route)).toEqual([undefined, id, undefined, undefined]);
    expect([shown().at(-1), route.errors]).toEqual(["a3", []]);
  });

  test("outlasts a 500, unless it is past its expiry", async () => {
    const { route, sim, turns, id } = await withContainer();
    sim.reply(failure(500));
    await turns(2);
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
    sim.reply(failure(500));
    await turns(3);
    now.mockRestore();
    expect(containersSent(route)).toEqual([undefined, id, id, id, undefined]);
  });

  test("does not open in another chat", async () => {
    const { route, turns } = await withContainer();
    await turns(2);
    const { container } = route.posts.at(-1);
    const messages = [{ role: "user", content: "q1" }];
    await (await route.post({ chatId: "another", container, messages })).text();
    expect([typeof container, containersSent(route).at(-1)]).toEqual(["string", undefined]);
  });

  test("that expires under running code costs the code, and not the calls that ran", async () => {
    const { chat, route, sim, shown } = setup({
      route: { tools: [browserTool("roll")] },
      tools: { roll: () => (sim.expireContainers(), "Six") },
    });
    sim.reply({ content: [thinking(), code(), roll("roll1")] });
    sim.reply("It was a six.");
    await chat.sendMessage("q1");
    expect(route.sent()).toEqual(["q1", "[tool_use]", "[tool_result]"]);
    expect(shown().at(-1)).toBe("It was a six.");
  });
});

test("a result repeats the toolset of its call", async () => {
  const { chat, route, sim } = setup({ tools: { click: () => "Clicked" } });
  sim.reply({ content: [{ ...call("click"), toolset_name: "browser" }] });
  await chat.sendMessage("q1");
  expect(route.replies().at(-1).body.messages[2].content[0].toolset_name).toBe("browser");
  expect(route.faults()).toEqual([]);
});

describe("a kept reply that cites a summarised search", () => {
  const citations = [{ type: "web_search_result_location", url }];

  async function afterSwap() {
    const world = setup();
    const { chat, sim, turns } = world;
    sim.reply({ content: [thinking(), search, found, "a1"] });
    await chat.sendMessage("q1");
    await turns(2);
    sim.reply({ content: [thinking(), { type: "text", text: "a3", citations }] });
    await chat.sendMessage("q3");
    await chat.compact({ keepTurns: 2 });
    return world;
  }

  test("is sent as its text, and the thinking before it stays", async () => {
    const { chat, route, turns } = await afterSwap();
    await turns(4, 5);
    expect(route.sent()).toEqual(["[compaction]", "q2", "a2", "q3", "a3", "q4", "a4", "q5"]);
    expect(thinkingIn(route.replies().at(-1))).toHaveLength(2);
    expect(route.faults()).toEqual([expect.stringContaining("citation index")]);
    expect(chat.messages[5]).toMatchObject({
      leftOut: { reason: "lost-citations" },
      content: [{}, { citations }],
    });
  });

  test("does not block the next summary", async () => {
    const { chat, route, turns } = await afterSwap();
    await chat.compact({ keepTurns: 0 });
    await turns(4);
    expect(route.sent()).toEqual(["[compaction]", "q4"]);
  });
});

import { cleanup } from "@testing-library/react";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { words } from "./support/route.ts";
import { createWorld, expectEachMessageOnce, REPLIES, SUMMARIES } from "./support/world.ts";

const numRuns = Number(process.env.SEQUENCES ?? 100);
const seed = Number(process.env.SEED ?? 1);

afterEach(() => vi.useRealTimers());

const pick = (list, n) => list[n % list.length];
const wire = (world, isSummary, n) =>
  pick(
    world.wires.filter(({ kind }) => (kind === "summary") === isSummary),
    n,
  );
const question = (world, n) =>
  `<q${++world.counts.questions}>${words(pick([0, 0, 0, 300, 900, 3200], n))}`;
const someId = ({ tab }, n) => pick(tab.chat.messageIds, n);

/** Name, weight and effect. `n` is a random number that picks the target. */
const STEPS: [string, number, (world: any, chat: any, n: number) => unknown][] = [
  [
    "send",
    8,
    (world, chat, n) => {
      const text = question(world, n);
      world.owed.add(`m${world.counts.questions}`);
      void chat.sendMessage({ text, id: `m${world.counts.questions}` });
    },
  ],
  ["finish reply", 14, (world, _, n) => wire(world, false, n)?.deliver(Infinity)],
  ["part of reply", 4, (world, _, n) => wire(world, false, n)?.deliver(1 + (n % 12))],
  ["cut reply", 1, (world, _, n) => wire(world, false, n)?.cut()],
  ["finish summary", 5, (world, _, n) => wire(world, true, n)?.deliver(Infinity)],
  ["finish tool", 5, (world, _, n) => world.tools.shift()?.(words(pick([1, 1, 600, 3200], n)))],
  ["stop", 2, (_, chat) => chat.stop()],
  ["compact", 3, (_, chat, n) => void chat.compact({ keepTurns: n % 3 })],
  ["approve", 3, (_, chat, n) => void chat.approve(pick(chat.approvals, n)?.id)],
  ["deny", 1, (_, chat, n) => void chat.deny(pick(chat.approvals, n)?.id)],
  ["mode", 1, (world, _, n) => (world.mode = n % 3)],
  ["resume", 1, (_, chat) => void chat.resumeQueue()],
  [
    "cancel",
    1,
    (world, chat, n) => {
      world.owed.delete(pick(chat.queue, n)?.id);
      chat.cancelQueued(pick(chat.queue, n)?.id);
    },
  ],
  [
    "switch setup",
    1,
    (world, chat, n) => {
      world.switches++;
      void chat.switchSetup(pick(["cook", "baker"], n)).then(() => world.switches--);
    },
  ],
  ["reload", 1, (world) => world.open()],
  ["retry", 2, (_, chat) => void chat.retry()],
  [
    "edit",
    1,
    (world, chat, n) => {
      if (someId(world, n)) void chat.edit(someId(world, n), question(world, 0));
    },
  ],
  [
    "regenerate",
    2,
    (world, chat, n) => void chat.regenerate(n % 2 ? someId(world, n >> 1) : undefined),
  ],
  [
    "switch branch",
    2,
    (_, chat, n) => {
      const ids = chat.messages.flatMap(({ siblingIds }) => (siblingIds[1] ? siblingIds : []));
      const id = pick(
        ids.filter((each) => chat.exportChat().includes(each)),
        n,
      );
      if (id) chat.switchBranch(id);
    },
  ],
];
const NAVIGATION = ["reload", "retry", "edit", "regenerate", "switch branch"];

const weighted = (names, usual) => fc.constantFrom(...names, ...Array(names.length).fill(usual));
const scenario = fc.record({
  steps: fc.array(
    fc.tuple(
      fc.constantFrom(...STEPS.flatMap(([name, weight]) => Array(weight).fill(name))),
      fc.nat(999),
    ),
    { maxLength: 200, size: "max" },
  ),
  replies: fc.array(weighted(Object.keys(REPLIES), "text"), { minLength: 1, maxLength: 12 }),
  summaries: fc.array(weighted(Object.keys(SUMMARIES), "good"), { minLength: 1, maxLength: 5 }),
  hasOperator: fc.boolean(),
  recordToolChanges: fc.boolean(),
  keepTurns: fc.nat(2),
});

/** Too rare for a short run: a summary's last message is left out, and a paused turn is last. */
const SHIFTED_CUT: any = {
  steps: [
    ["send", 0],
    ["send", 0],
    ["regenerate", 0],
    ["send", 449],
    ["finish reply", 0],
    ["regenerate", 0],
    ["finish reply", 0],
    ["part of reply", 54],
    ["finish reply", 0],
    ["send", 0],
    ["regenerate", 67],
    ["compact", 0],
    ["part of reply", 2],
    ["finish summary", 0],
  ],
  replies: ["empty", "text", "text", "pause"],
  summaries: ["good"],
  hasOperator: false,
  recordToolChanges: false,
  keepTurns: 0,
};

const finished = (chat) => chat.messages.filter(({ isStreaming }) => !isStreaming);

function expectNobodyWaits({ tab: { chat }, wires, tools, route }) {
  const isBusy = chat.status === "submitted" || chat.status === "streaming";
  const isWorking = wires.some(({ kind }) => kind !== "summary") || tools[0] || chat.retrying;
  if (!isBusy || isWorking) return;
  const { error, response } = route.replies().at(-1) ?? {};
  const didNotFit = /too long|window/.test(`${error?.message}${response?.stop_reason}`);
  expect({
    visible: chat.compaction.isBlocking,
    justified: didNotFit || chat.pendingSetup?.status === "running",
  }).toEqual({
    visible: true,
    justified: true,
  });
}

function expectNothingLost(world, before, step) {
  const { chat } = world.tab;
  const stored = new Set(JSON.parse(chat.exportChat()).records.map(({ id }) => id));
  for (const { id } of finished(chat)) world.seen.add(id);
  expect([...world.seen].filter((id) => !stored.has(id))).toEqual([]);
  const isKept = (id) => stored.has(id) || chat.queue.some((queued) => queued.id === id);
  expect([...world.owed].filter((id) => !isKept(id))).toEqual([]);
  const ids = finished(chat).map(({ id }) => id);
  const staying = NAVIGATION.includes(step) ? [] : before;
  expect(ids.slice(0, staying.length)).toEqual(staying);
  for (const audit of world.audits.splice(0)) expectEachMessageOnce(audit);
  expect(new Set(world.runs).size).toBe(world.runs.length);
}

function expectThinkingSurvives({ route, tab }) {
  expect(route.faults().filter((fault) => !/prompt is too long/.test(fault))).toEqual([]);
  expect(route.errors.filter(({ code }) => code === "bad-request")).toEqual([]);
  expect([tab.chat.error?.code, tab.chat.compaction.error?.code]).not.toContain("unexpected");
  // Thinking is never stripped quietly either, unless a left-out message or a switch voided it.
  if (/"kind":"(left-out|setup)"/.test(tab.chat.exportChat())) return;
  const thinks = ({ content }) => content.some(({ type }) => type === "thinking");
  for (const { role, messageId, content } of tab.chat.getHistory()) {
    const message = tab.chat.messages.find(({ id }) => id === messageId);
    if (role !== "assistant" || !thinks(message) || message.content[0].type !== "thinking")
      continue;
    expect(thinks({ content })).toBe(true);
  }
}

test(
  `the promises hold after every step of ${numRuns} random sequences`,
  { timeout: numRuns * 2000 },
  async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
    const totals = { steps: 0, replies: 0, summaries: 0 };

    async function play({ steps, ...script }: any) {
      const world = Object.assign(await createWorld(script), {
        seen: new Set(),
        owed: new Set(),
        switches: 0,
      });
      try {
        for (const [step, n] of steps) {
          // A reply that ran into the window gives way to its second attempt.
          const before = finished(world.tab.chat)
            .filter(({ stopReason }, index, all) => all[index + 1] || !/window/.test(stopReason))
            .map(({ id }) => id);
          await STEPS.find(([name]) => name === step)![2](world, world.tab.chat, n);
          await world.settle();
          expectNobodyWaits(world);
          expectNothingLost(world, before, step);
          expectThinkingSurvives(world);
        }
      } finally {
        await world.tab.chat.clear();
        // Testing Library holds on to every root until this, which a long run cannot afford.
        cleanup();
        vi.clearAllTimers();
      }
      totals.steps += steps.length;
      totals.replies += world.counts.replies;
      totals.summaries += world.counts.summaries;
    }

    await fc.assert(fc.asyncProperty(scenario, play), { numRuns, seed, examples: [[SHIFTED_CUT]] });
    console.info(totals);
    expect(totals.summaries).toBeGreaterThan(numRuns / 2);
  },
);

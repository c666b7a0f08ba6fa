// @vitest-environment node
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DATABASE_STEPS } from "./support/model/database-steps.ts";
import { noDatabase } from "./support/model/no-database.ts";
import {
  expectEachMessageOnce,
  expectKept,
  expectNobodyWaits,
  expectNothingTwice,
  expectThinkingIsSent,
  expectThinkingSurvives,
  recordsOf,
  textsIn,
} from "./support/model/promises.ts";
import { tameRealTime } from "./support/model/real-time.ts";
import { REPLIES, SUMMARIES } from "./support/model/scripts.ts";
import { STEPS } from "./support/model/steps.ts";
import { withDatabase } from "./support/model/with-database.ts";
import { createWorld, tagsIn } from "./support/model/world.ts";

/** `BACKEND` picks one of these, and `SEQUENCES` makes its run longer. */
const MODES = [
  { mode: "no-database", createBackend: noDatabase, allSteps: STEPS, shortRun: 100 },
  {
    mode: "database",
    createBackend: withDatabase,
    allSteps: DATABASE_STEPS,
    shortRun: 40,
    last: "rest",
  },
].filter(({ mode }) => mode === (process.env.BACKEND ?? mode));
const seed = Number(process.env.SEED ?? 1);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const weighted = (names, usual) => fc.constantFrom(...names, ...Array(names.length).fill(usual));
const stepName = (steps) =>
  fc.constantFrom(
    ...Object.entries<any>(steps).flatMap(([name, [weight]]) => Array(weight).fill(name)),
  );
const scenarioOf = (steps) =>
  fc.record({
    steps: fc.array(fc.tuple(fc.noBias(stepName(steps)), fc.nat(999)), {
      maxLength: 200,
      size: "max",
    }),
    replies: fc.array(weighted(Object.keys(REPLIES), "text"), { minLength: 1, maxLength: 12 }),
    summaries: fc.array(weighted(Object.keys(SUMMARIES), "good"), { minLength: 1, maxLength: 5 }),
    hasOperator: fc.boolean(),
    recordToolChanges: fc.boolean(),
    keepTurns: fc.nat(2),
  });

const plain = { summaries: ["good"], hasOperator: false, recordToolChanges: false, keepTurns: 0 };
const stepsOf = (text) =>
  text.split(/,\s+/).map((step) => [step.replace(/ \d+$/, ""), Number(/\d+$/.exec(step) ?? 0)]);

/** Sequences that once failed, and are too rare for a short run. */
const RARE: [string, object][] = [
  [
    // Storage refuses the question that a summary is to end on, which a reload then asks anew.
    `send 976, finish reply, regenerate 743, send 70, finish summary, break storage 871, finish reply,
     send 107, finish reply, reload, send 662, finish summary`,
    {
      replies: ["approval"],
      summaries: ["refusal", "good"],
      recordToolChanges: true,
      keepTurns: 2,
    },
  ],
  [
    // A summary ends on an instruction, whose reply is left out before the summary arrives.
    `send, finish reply, finish reply, send, finish reply, send, compact 382, finish summary,
     finish reply, finish reply, send, finish reply, send, finish summary, finish reply`,
    {
      replies: ["pause", "refusal", "breaks"],
      summaries: ["windowFull", "good"],
      hasOperator: true,
      recordToolChanges: true,
      keepTurns: 1,
    },
  ],
  [
    // A summary's last message is left out, and a paused turn is last.
    `send, send, regenerate, send 449, finish reply, regenerate, finish reply, part of reply 54,
     finish reply, send, regenerate 67, compact, part of reply 2, finish summary`,
    { replies: ["empty", "text", "text", "pause"] },
  ],
  [
    // One device leaves out a question while the other is answering it.
    "send, other device, regenerate, finish reply, finish reply, finish reply, send",
    { replies: ["refusal", "thinkingOnly", "text"] },
  ],
  [
    // Storage refuses the first question, and keeps the instruction that follows it.
    "break storage 23, send 802, finish reply, other device, send",
    { replies: ["text"], hasOperator: true },
  ],
  [
    // The chat is deleted while a queued message waits behind a turn that was rejoined.
    `send, regenerate 9, send, finish reply, regenerate 4, other device, send, finish reply 304,
     delete 962, finish reply 644`,
    { replies: ["empty", "text", "text", "empty", "plain"] },
  ],
  [
    // A page reloads mid-reply, after another device has moved the chat to another branch.
    `send, other device, finish reply 141, stop, send, stop, finish reply, send, finish reply,
     finish reply 409, stop, retry, reload, part of reply 364, finish tool 973, part of reply 79, reload`,
    { replies: ["thinkingOnly", "calls"] },
  ],
  [
    // A summary from before a deploy is folded into one from after it, while a reply streams.
    `send 88, finish reply, new system prompt, send 289, finish summary, compact, send,
     part of reply 442, finish summary, part of reply 294`,
    { replies: ["text"] },
  ],
  [
    // A reply is asked for before a summary, and posted again to the next deploy.
    `send 591, finish reply 732, send 225, send 655, finish reply 921, finish reply 318,
     regenerate 543, send 82, finish reply 682, finish reply 24, finish summary 148,
     new system prompt 418, restart the route 404, reload 126, finish reply 746, wait 819`,
    { replies: ["text", "recall"], keepTurns: 1 },
  ],
  [
    // A record that storage had refused arrives, and fills a gap in the middle of the branch.
    `send 408, send 100, finish reply 654, send 928, finish reply 108, restart the route 645,
     break storage 695, wait 282, finish reply 271, send 531, finish reply 882, edit 313, send 721,
     break storage 302, other device 2, other device 46, mend storage 721, other device 836, wait 519`,
    {
      replies: ["text", "recall", "long", "refusal", "long", "text", "pause"],
      recordToolChanges: true,
      keepTurns: 2,
    },
  ],
];

const RARE_WITH_DATABASE: typeof RARE = [
  [
    // A message is typed before the chat could be loaded, and then waits for another device.
    "send, break storage 540, regenerate, other device, send, other device, mend storage, other device, reload",
    { replies: ["text"] },
  ],
  [
    // A setup is chosen in a chat that holds nothing but a saved setup.
    "send, crash, delete, wait 354, regenerate, switch setup, wait 487, switch setup 7, send",
    { replies: ["text"] },
  ],
  [
    // The route judges a reply that was made under an earlier summary, which covered a left-out result.
    `disconnect 955, send 268, finish reply 610, send 335, edit 956, send 438, switch setup 330,
     reload 72, finish reply 920, rest 584, resume 49, compact 627, finish summary 466, send 238, send 1,
     regenerate 217, stop 129, send 999, finish reply 441, finish reply 468, send 708, compact 984,
     finish reply 852, regenerate 54, break storage 573, switch branch 180, send 963,
     restart the route 737, send 470`,
    {
      replies: ["text", "pause", "recall"],
      summaries: ["windowFull", "good", "windowFull", "maxTokens", "good"],
      recordToolChanges: true,
      keepTurns: 2,
    },
  ],
  [
    // A message is sent while a regeneration that could not take the lock is starting again.
    "send, finish reply, break storage 813, regenerate 131, mend storage, send, reload",
    { replies: ["refusal", "text"] },
  ],
  [
    // One device calls off a tool call that the other has run, and could not save.
    "break storage 891, send, send 131, other device, finish reply, send 922",
    { replies: ["recall", "text"] },
  ],
  [
    // A question is left out as too large while its reply waits for room.
    "send, break storage 598, compact 873",
    { replies: ["windowFull"], summaries: ["windowFull", "good"] },
  ],
  [
    // A setup is chosen in a chat that holds nothing but a cancelled message.
    "send, crash, delete 1, send, cancel, rest, switch setup, send",
    { replies: ["text"] },
  ],
  [
    // Two devices send one queued message at different places, since the first could not save it.
    "send 260, send 937, break storage 775, stop, send 377, other device, retry",
    { replies: ["text"] },
  ],
  [
    // The first message after a deletion waits for a lock, and another device finds it alone.
    "send, other device, crash, delete 1, send",
    { replies: ["text"] },
  ],
  [
    // An approved call does not run, because its start cannot be saved.
    "send, break storage 659, finish reply, finish tool 687, approve",
    { replies: ["calls", "text"] },
  ],
  [
    // A reply is stopped after its instance has died, and the route saves its shorter version first.
    "send, part of reply 6, wait, part of reply 278, restart the route 3, stop, lag, wait 3, wait 3",
    { replies: ["text"] },
  ],
  [
    // An instance dies with text that it has sent and not saved.
    "send, part of reply 320, restart the route 955",
    { replies: ["text"] },
  ],
  [
    // The route finishes a reply that its page has stopped with nothing to show.
    "send, edit, finish reply",
    { replies: ["text"] },
  ],
];

function checkPage(world, page) {
  const { chat } = page;
  const records = recordsOf(page);
  const ids = new Set(records.map(({ id }) => id));
  page.hasJustForgotten =
    page.missedDeletion && ![...page.missedDeletion].some((id) => ids.has(id));
  if (page.hasJustForgotten) {
    page.missedDeletion = page.shown = undefined;
    for (const [id, sender] of world.owed) if (sender === page) world.owed.delete(id);
  }

  expectNobodyWaits(world, page);
  expectKept(world, page.shown ?? [], page, records);
  page.shown = textsIn(chat.messages);
  const held = new Set([...ids, ...chat.messageIds, ...chat.queue.map(({ id }) => id)]);
  const owed = [...world.owed].filter(([id, sender]) => sender === page && !held.has(id));
  expect(owed.map(([id]) => id)).toEqual([]);
  expect(new Set(chat.messageIds).size).toBe(chat.messageIds.length);
  expect(chat.messageIds).toEqual(chat.messages.map(({ id }) => id));

  expect(deletedIn(world, page.missedDeletion ? [] : records)).toEqual([]);
  expectThinkingIsSent(world, page, records);
  const errors = [chat.error, chat.inputError, chat.compaction.error];
  expect(errors.filter((error) => error?.code === "unexpected").map(({ cause }) => cause)).toEqual(
    [],
  );
}

function deletedIn(world, records) {
  if (world.deleted.size === 0) return [];
  const messages = records.filter(({ kind }) => kind !== "draft");
  return tagsIn(messages).filter((tag) => world.deleted.has(tag));
}

describe.each(MODES)("$mode", ({ createBackend, allSteps, shortRun, last }) => {
  const numRuns = Number(process.env.SEQUENCES ?? shortRun);
  const scenario = scenarioOf(allSteps);
  test(
    `the promises hold after every step of ${numRuns} random sequences`,
    { timeout: 60_000 + numRuns * 2000 },
    async () => {
      vi.useFakeTimers({
        toFake: [
          "setTimeout",
          "clearTimeout",
          "setInterval",
          "clearInterval",
          "performance",
          "Date",
        ],
      });
      tameRealTime();
      // The waits between retries are random, and a sequence must replay exactly.
      vi.spyOn(Math, "random").mockReturnValue(0.5);
      const totals = { steps: 0, replies: 0, summaries: 0, drops: 0, deletions: 0, diverged: 0 };

      async function play({ steps, ...script }: any) {
        const world = Object.assign(await createWorld(script, createBackend), {
          owed: new Map(),
          deleted: new Set(),
          wasRetrying: false,
        });
        const releaseOf = new Map();
        let checked = 0;
        try {
          for (const [step, n] of last ? [...steps, [last, 0]] : steps) {
            await allSteps[step]![1](world, world.page.chat, n);
            await world.settle();
            for (const page of world.pages) checkPage(world, page);
            for (; checked < world.calls.length; checked++) {
              const call = world.calls[checked];
              if (call.kind === "reply" && !world.disk.hasDiverged)
                expectEachMessageOnce(world, call);
              expectThinkingSurvives(world, call, releaseOf);
              totals.drops += call.request.response?.input_transformations?.length ?? 0;
            }
            expectNothingTwice(world);
            expect(deletedIn(world, world.disk.records())).toEqual([]);
            expect(world.route.errors.filter(({ code }) => code === "bad-request")).toEqual([]);
            world.wasRetrying = world.pages.some(
              ({ chat }) => chat.retrying || chat.compaction.status === "running" || chat.queue[0],
            );
          }
        } finally {
          for (const page of world.pages) world.closePage(page);
          await world.settle();
          await world.backend.close?.();
          vi.clearAllTimers();
          vi.clearAllMocks();
        }
        totals.steps += steps.length;
        totals.replies += world.counts.replies;
        totals.summaries += world.counts.summaries;
        totals.deletions += Math.sign(world.deleted.size);
        totals.diverged += Number(world.disk.hasDiverged);
      }

      const examples = (last ? [...RARE, ...RARE_WITH_DATABASE] : RARE).map(([steps, rest]) => [
        { ...plain, ...rest, steps: stepsOf(steps) },
      ]);
      await fc.assert(fc.asyncProperty(scenario, play), {
        // fast-check counts the examples among its runs.
        numRuns: numRuns + examples.length,
        seed,
        examples: examples as any,
      });
      console.info(totals);
      expect(totals.summaries).toBeGreaterThan(numRuns / 2);
    },
  );
});

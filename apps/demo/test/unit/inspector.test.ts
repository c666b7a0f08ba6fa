import { ChatError, type ChatEvent } from "compacting-chat";
import { describe, expect, test } from "vitest";
import type { Activity } from "../../src/inspector/activity.ts";
import { figuresOf } from "../../src/inspector/figures.ts";
import { countOverlaps, spansOf, withShortPauses } from "../../src/inspector/spans.ts";

/** One event each second. */
function log(events: ChatEvent[], visit = "this"): Activity {
  return events.map((event, index) => ({ ...event, at: index * 1000, visit }));
}

/** An id that starts with "q" is a question. */
function branch(ids: string): Parameters<typeof figuresOf>[1] {
  return ids
    .split(" ")
    .map((id) => ({ id, role: id.startsWith("q") ? "user" : "assistant", content: [] }));
}

const started = (messageId: string, thinkingBlocks = 0): ChatEvent => ({
  type: "reply-started",
  messageId,
  thinkingBlocks,
});
const ended = (messageId: string, contextTokens?: number): ChatEvent => ({
  type: "reply-ended",
  messageId,
  contextTokens,
});
const reply = (id: string, tokens: number): ChatEvent[] => [started(id), ended(id, tokens)];
const dropped = (messageId: string): ChatEvent => ({
  type: "thinking-dropped",
  messageId,
  blockIndex: 0,
  reason: "prefix_binding_mismatch",
});
const summarizing: ChatEvent = { type: "compaction-started", tokens: 900 };
const swap: ChatEvent = {
  type: "compaction-applied",
  throughId: "a1",
  tokensBefore: 900,
  tokensAfter: 300,
};

describe("figures", () => {
  test("a summary's saving is added back to the replies asked for after it", () => {
    const activity = log([
      ...reply("a1", 900),
      started("a2"),
      swap,
      ended("a2", 1000),
      ...reply("a3", 500),
    ]);
    expect(figuresOf(activity, branch("q1 a1 q2 a2 q3 a3")).turns).toEqual([
      { number: 1, tokens: 900, uncompacted: 900 },
      { number: 2, tokens: 1000, uncompacted: 1000 },
      { number: 3, tokens: 500, uncompacted: 1100 },
    ]);
  });

  test("what the model looked up is no part of the size without compaction", () => {
    const activity = log([...reply("a1", 900), swap, ...reply("call", 350), ...reply("a2", 500)]);
    const messages = branch("q1 a1 q2 call a2");
    Object.assign(messages[3]!, {
      content: [{ type: "tool_use", id: "search", name: "search_chat", input: {} }],
      toolResults: { search: { content: "x".repeat(398) } },
    });
    expect(figuresOf(activity, messages).turns.at(-1)).toMatchObject({ uncompacted: 1000 });
  });

  test("an edit above the cut leaves the old branch's turns and summary behind", () => {
    const activity = log([...reply("a1", 900), swap, ...reply("a2", 500), ...reply("b1", 400)]);
    expect(figuresOf(activity, branch("q1edited b1"))).toMatchObject({
      swaps: 0,
      turns: [{ number: 1, tokens: 400, uncompacted: 400 }],
    });
  });

  test("a tool loop is one turn, and a stopped reply has no size", () => {
    const activity = log([...reply("call", 300), ...reply("a1", 350), started("a2"), ended("a2")]);
    expect(figuresOf(activity, branch("q1 call a1 q2 a2")).turns).toEqual([
      { number: 1, tokens: 350, uncompacted: 350 },
    ]);
  });

  test("a dropped block counts against those kept until a summary covers it", () => {
    const before = [started("a3", 2), dropped("a1")];
    const ids = branch("q1 a1 q2 a2 q3 a3 q4 a4");
    expect(figuresOf(log(before), ids).thinking).toEqual({ kept: 1, dropped: 1 });
    const after = log([...before, swap, started("a4", 2)]);
    expect(figuresOf(after, ids).thinking).toEqual({ kept: 2, dropped: 1 });
  });
});

describe("timeline", () => {
  test("replies count as overlapping while a summary is open", () => {
    const activity = log([
      ...reply("a1", 1),
      summarizing,
      ...reply("a2", 1),
      swap,
      ...reply("a3", 1),
    ]);
    expect(countOverlaps(spansOf(activity, "this", 0))).toBe(1);
  });

  test("a failed summary and a stopped reply are unfinished", () => {
    const failed: ChatEvent = { type: "compaction-failed", error: new ChatError("refusal", "No.") };
    expect(spansOf(log([summarizing, started("a1"), failed, ended("a1")]), "this", 0)).toEqual([
      { kind: "summary", outcome: "unfinished", start: 0, end: 2000 },
      { kind: "reply", outcome: "unfinished", start: 1000, end: 3000 },
    ]);
  });

  test("a request runs until now, unless a reload cut it off", () => {
    const activity = [...log([summarizing], "earlier"), ...log([started("a1")])];
    expect(spansOf(activity, "this", 5000)).toEqual([
      { kind: "reply", outcome: "running", start: 0, end: 5000 },
    ]);
  });

  test("a pause is shortened, but not the time under a summary", () => {
    const span = (start: number, end: number) =>
      ({ kind: "reply", outcome: "done", start, end }) as const;
    const spans = [span(100, 150), span(101, 102), span(140, 145), span(900, 910)];
    expect(withShortPauses(spans, 5)).toEqual([
      span(0, 50),
      span(1, 2),
      span(40, 45),
      span(55, 65),
    ]);
  });
});

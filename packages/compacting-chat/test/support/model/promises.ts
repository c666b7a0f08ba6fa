import { expect } from "vitest";
import { contentOf } from "../../../src/conversation/run-records.ts";
import { spokenTags, tagsIn } from "./world.ts";

/** Longer than a storage call may hang, and than a page lets another device go first. */
const STORAGE_PATIENCE_MS = 200_000;
const HEAD_START_MS = 2200;

export const finished = (chat) => chat.messages.filter(({ isStreaming }) => !isStreaming);
/** What `exportChat` gives, without the cost of writing and parsing it after every step. */
export const recordsOf = (page) => page.store.getState().log.arrivals;
export const isBusy = ({ status }) => status === "submitted" || status === "streaming";

export function isStorageStuck(world, page) {
  return world.now - (page.hungAt ?? -Infinity) < STORAGE_PATIENCE_MS;
}

export function expectNobodyWaits(world, page) {
  const { chat } = page;
  const isWorking =
    world.wires.some((wire) => wire.page === page && !wire.isSummary) ||
    world.tools.some((tool) => tool.page === page) ||
    chat.retrying ||
    world.backend.holdsUp?.(page) ||
    isStorageStuck(world, page);
  if (!isBusy(chat) || isWorking) return void (page.idleSince = undefined);
  if (!chat.compaction.isBlocking) {
    page.idleSince ??= world.now;
    return expect(world.now - page.idleSince).toBeLessThan(HEAD_START_MS);
  }
  page.idleSince = undefined;
  const didNotFit = world.calls.some(
    ({ kind, request: { error, response } }) =>
      kind === "reply" && /too long|window/.test(`${error?.message}${response?.stop_reason}`),
  );
  // Another device may end a switch while this one is still summarising for it.
  const mayBeSwitching =
    world.pages.length > 1 && recordsOf(page).some(({ kind }) => kind === "switch");
  expect(didNotFit || chat.pendingSetup?.status === "running" || mayBeSwitching).toBe(true);
}

/** Each text that was on screen is the start of one that the chat still holds. */
export function expectKept(world, texts: string[], page, records = recordsOf(page)) {
  const unread = page.chat.hasOlder ? world.disk.records() : [];
  const drafts = [...page.store.getState().log.drafts.values()].map(contentOf);
  const kept = textsIn([
    ...unread,
    ...records,
    ...drafts,
    ...page.chat.messages,
    ...page.chat.queue,
  ]);
  // The API asks that what came before a refusal be thrown away.
  const candidates = [...kept, ...world.refused, ...textsOfStoppingRuns(world, records)];
  expect(texts.filter((text) => !candidates.some((each) => each.startsWith(text)))).toEqual([]);
}

/** One device stopped these before it saw any text. What the route saves of them is on its way. */
function textsOfStoppingRuns(world, records): string[] {
  const ended = new Set(records.flatMap(({ kind, id }) => (kind === "ended" ? [id] : [])));
  const stopping = world.wires.filter(
    ({ instance, runId }) => instance && ended.has(`ended:${runId}`),
  );
  const saved = world.backend.connections
    ? world.disk.records().filter(({ id }) => ended.has(`ended:${id}`))
    : [];
  const calls = world.calls.filter((call) => stopping.some(({ runId }) => runId === call.runId));
  return textsIn([...calls.map(({ request }) => request.response), ...saved]);
}

export function textsIn(holders): string[] {
  return holders.flatMap(({ content }) =>
    Array.isArray(content) ? content.flatMap(({ text }) => text?.slice(0, 20) || []) : [],
  );
}

/** Each message on the branch is covered by the summary or sent, once and in order, or is marked. */
export function expectEachMessageOnce(world, { transcript, request }) {
  // A route that heard of a stop late has more of that reply than the page had shown.
  const storedOf = (message) =>
    message.stopReason === "stopped" && world.disk.records().find(({ id }) => id === message.id);
  const isOut = ({ leftOut }) => leftOut && leftOut.reason !== "damaged-thinking";
  const excused = tagsIn(transcript.filter(isOut).map(({ content }) => content));
  const shown = tagsIn(
    finished({ messages: transcript }).map((each) => (storedOf(each) || each).content),
  );
  const counted = (tags) => tags.filter((tag) => !excused.includes(tag));
  const sent = counted(spokenTags(request.body.messages));
  // A summary also covers the messages that the page has not loaded.
  const start = transcript.hasOlder ? Math.max(0, sent.length - counted(shown).length) : 0;
  expect(sent.slice(start)).toEqual(counted(shown));
}

export function expectNothingTwice(world) {
  // A post whose answer never began may be repeated, and a route that has restarted cannot know it.
  const runs = world.calls.map(({ runId, restarts }) => `${restarts} ${runId}`);
  expect(new Set(runs).size).toBe(runs.length);
  expect(new Set(world.toolRuns).size).toBe(world.toolRuns.length);
}

/** A block is dropped only by a request under a newer system prompt, and not by a page that knows. */
export function expectThinkingSurvives(world, call, releaseOf: Map<string, number>) {
  const { request, release, transcript, kind } = call;
  const idOf = (block) => block.signature ?? block.data;
  const isThinking = ({ type }) => type.endsWith("thinking");
  for (const block of request.response?.content.filter(isThinking) ?? []) {
    releaseOf.set(idOf(block), release);
  }
  if (request.status === 400) expect(request.error.message).toMatch(/prompt is too long/);

  const known = transcript.flatMap(({ content, droppedThinking = [] }) =>
    droppedThinking.map(({ blockIndex }) => idOf(content[blockIndex])),
  );
  for (const { path } of request.response?.input_transformations ?? []) {
    const [, message, , position] = path.split(".");
    const id = idOf(request.body.messages[message].content[position]);
    if (!world.disk.hasDiverged) expect(releaseOf.get(id)).toBeLessThan(release);
    if (kind === "reply") expect(known).not.toContain(id);
  }
}

/** Thinking is never stripped quietly either, unless a left-out message or a switch voided it. */
export function expectThinkingIsSent(world, { chat }, records) {
  const isVoided = records.some(({ kind }) => ["left-out", "setup", "dropped"].includes(kind));
  // A page loads older messages before it sends such a history.
  const isIncomplete = chat.hasOlder && chat.compaction.throughId === undefined;
  if (isVoided || isIncomplete || world.disk.hasDiverged) return;
  for (const { role, messageId, content } of chat.getHistory()) {
    const message = chat.messages.find(({ id }) => id === messageId);
    if (role !== "assistant" || message.content[0].type !== "thinking") continue;
    expect(content[0].type).toBe("thinking");
  }
}

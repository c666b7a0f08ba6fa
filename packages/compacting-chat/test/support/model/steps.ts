import { expect } from "vitest";
import { words } from "../route.ts";
import { FAULTS } from "./disk.ts";
import { expectKept, isStorageStuck, recordsOf, textsIn } from "./promises.ts";
import { tagsIn } from "./world.ts";

const pick = (list, n) => list[n % list.length];
const wire = (world, isSummary, n) =>
  pick(
    world.wires.filter((each) => each.isSummary === isSummary),
    n,
  );
const question = (world, n) =>
  `<q${++world.counts.questions}>${words(pick([0, 0, 0, 300, 900, 3200], n))}`;
const isHealthy = (world, page) =>
  !world.disk.fault && !page.chat.storageError && !isStorageStuck(world, page);

function send(world, chat, n) {
  const text = question(world, n);
  const id = `m${world.counts.questions}`;
  world.owed.set(id, world.page);
  void chat.sendMessage({ text, id });
}

function cancel(world, chat, n) {
  world.owed.delete(pick(chat.queue, n)?.id);
  chat.cancelQueued(pick(chat.queue, n)?.id);
}

function switchBranch(world, chat, n) {
  const stored = new Set(recordsOf(world.page).map(({ id }) => id));
  const ids = chat.messages.flatMap(({ siblingIds }) => (siblingIds[1] ? siblingIds : []));
  const id = pick(
    ids.filter((each) => stored.has(each)),
    n,
  );
  if (id) chat.switchBranch(id);
}

/** A lost connection buys no reply, unless the route has forgotten the run. */
async function disconnect(world, _, n) {
  const before = world.calls.length;
  const lost = pick(world.backend.connections(), n);
  // A turn whose run had ended goes on by itself.
  const wasUnderWay = lost && !lost.hasEnded?.();
  lost?.cut();
  await world.settle(1);
  const isCalm = world.restarts === 0 && world.pages.length === 1 && world.wires.length <= 1;
  if (wasUnderWay && isCalm && isHealthy(world, world.page) && !world.wasRetrying) {
    expect(world.calls.slice(before).map(({ kind }) => kind)).toEqual([]);
  }
}

/** What was on screen a second before is there afterwards, if storage works. */
async function reload(world) {
  const old = world.page;
  const shown = textsIn([...old.chat.messages, ...old.chat.queue]);
  await world.settle(1100);
  // A route that is slow to answer, or has just died, cannot have saved it all.
  const isRouteLate = old.store.getState().phase === "starting" || world.backend.hasDeadRun?.();
  const wasSaved =
    isHealthy(world, old) && !isRouteLate && !old.missedDeletion && !old.hasJustForgotten;
  world.closePage(old);
  const page = world.openPage();
  await world.settle();
  // A reply that is still in the route shows within a second.
  if (world.wires.some((each) => each.instance)) await world.settle(1000);
  if (wasSaved && !world.hasTwoReplies) expectKept(world, shown, page);
}

/** The person turns to their other device, whose page is shown again. */
function otherDevice(world) {
  const other = world.pages.find((page) => page !== world.page);
  if (!other) return void world.openPage();
  world.page = other;
  void other.chat.refresh();
}

/** By the chat itself, or from a list of chats somewhere else. */
function deleteChat(world, chat, n) {
  // A page that cannot read storage cannot learn of a deletion.
  const isSeen = world.disk.records().length > 0;
  const hears = (page) => isHealthy(world, page) && !page.missedDeletion;
  // `clear` waits for a storage call that is under way, and a line that lags brings old news first.
  const isLate =
    world.wires.some(({ isLag }) => isLag) ||
    world.backend.connections().some(({ kind }) => kind === "missing");
  if (!isSeen || isLate || !world.pages.every(hears)) return;
  for (const page of world.pages) {
    const records = recordsOf(page);
    // A message that is still on its way when a deletion is found out begins the chat anew.
    const unsent = n % 2 && page === world.page ? page.chat.queue : [];
    for (const tag of tagsIn([records, unsent])) world.deleted.add(tag);
    // Marks have the same id on every page, so another page may bring them back.
    const own = records.filter(({ id, kind }) => kind === "queued" || !id.includes(":"));
    page.missedDeletion = new Set(own.map(({ id }) => id));
  }
  for (const tag of tagsIn(world.disk.records())) world.deleted.add(tag);
  world.owed.clear();
  if (n % 2) void chat.clear();
  else world.disk.wipe();
}

function breakStorage(world, _, n) {
  if (!world.pages.some(({ missedDeletion }) => missedDeletion)) world.disk.fault = pick(FAULTS, n);
}

function restart(world, _, n) {
  world.restarts++;
  return world.backend.restart(n);
}

function edit(world, chat, n) {
  const id = pick(chat.messageIds, n);
  if (id) void chat.edit(id, question(world, 0));
}

/** The weight and the effect of each. `n` is a random number that picks the target. */
export const STEPS: Record<string, [number, (world: any, chat: any, n: number) => unknown]> = {
  send: [16, send],
  "finish reply": [28, (world, _, n) => wire(world, false, n)?.deliver(Infinity)],
  "part of reply": [8, (world, _, n) => wire(world, false, n)?.deliver(1 + (n % 12))],
  "finish summary": [10, (world, _, n) => wire(world, true, n)?.deliver(Infinity)],
  "finish tool": [
    10,
    (world, _, n) => world.tools.shift()?.finish(words(pick([1, 1, 600, 3200], n))),
  ],
  stop: [4, (_, chat) => chat.stop()],
  compact: [6, (_, chat, n) => void chat.compact({ keepTurns: n % 3 })],
  approve: [6, (_, chat, n) => void chat.approve(pick(chat.approvals, n)?.id)],
  deny: [2, (_, chat, n) => void chat.deny(pick(chat.approvals, n)?.id)],
  mode: [2, (world, _, n) => (world.mode = n % 3)],
  resume: [2, (_, chat) => void chat.resumeQueue()],
  cancel: [2, cancel],
  "switch setup": [2, (_, chat, n) => void chat.switchSetup(pick(["cook", "baker"], n))],
  retry: [4, (_, chat) => void chat.retry()],
  edit: [2, edit],
  regenerate: [
    4,
    (_, chat, n) => void chat.regenerate(n % 2 ? pick(chat.messageIds, n >> 1) : undefined),
  ],
  "switch branch": [4, switchBranch],
  reload: [3, reload],
  disconnect: [3, disconnect],
  "post twice": [2, (world) => (world.postsTwice = true)],
  "restart the route": [1, restart],
  "new system prompt": [1, (world) => world.release++],
  "other device": [2, otherDevice],
  "break storage": [1, breakStorage],
  "mend storage": [4, (world) => (world.disk.fault = undefined)],
  delete: [1, deleteChat],
  wait: [3, (world, _, n) => world.settle(pick([1000, 2500, 2500, 21_000], n))],
};

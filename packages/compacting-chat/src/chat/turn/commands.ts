import { followersOf, metadataOf } from "../../conversation/log.ts";
import { isWhollyLeftOut, reasonFor } from "../../conversation/prompt-messages.ts";
import { needsOlderAt, promptForReply } from "../../conversation/prompt.ts";
import { type Question, questionOf, type ReplyNode } from "../../conversation/records.ts";
import {
  findUp,
  isOnBranch,
  isQuestion,
  lastShownTip,
  lastTurn,
  originOf,
  type TreeNode,
} from "../../conversation/tree.ts";
import { isBrokenOff } from "../../conversation/turn-state.ts";
import { abortable } from "../../protocol/async.ts";
import { ChatError } from "../../protocol/errors.ts";
import { loadWhile } from "../load-older.ts";
import { type ChatData, needOf, setupOf, tipOf } from "../store/data.ts";
import { waitingMessages } from "../store/selectors.ts";
import type { Store } from "../store/store.ts";
import { converse, hasLostTurn, regainTurn, rejoinTurn, type TurnContext } from "./converse.ts";
import { canRejoin, isCutOff, openCallsIn } from "./progress.ts";
import { stopReply } from "./reply-run.ts";
import { interrupted } from "./request-reply.ts";
import { closeCalls } from "./tool-calls.ts";

export type Command =
  /** Asks each waiting message in turn. */
  | { type: "drain-queue" }
  /** Goes on after the person approved, denied or answered a call. */
  | { type: "answer-calls" }
  | { type: "retry" }
  /** Takes up the turn that ended at `tipId` when a reload or another page left it. */
  | { type: "resume"; tipId: string | undefined }
  | { type: "regenerate"; id: string | undefined }
  | { type: "edit"; id: string; question: Question }
  | { type: "switch-setup" };

/** Carries out one command. The turn runner holds the lock, and has caught up with storage. */
export async function perform(
  context: TurnContext,
  command: Command,
  signal: AbortSignal,
): Promise<void> {
  const { store } = context;
  const id = ("id" in command && command.id) || store.getState().tipId;
  const needsOlder = (): boolean => needsOlderAt(store.getState().log, id);
  if (needsOlder()) await loadWhile(context, needsOlder, signal);

  switch (command.type) {
    case "drain-queue":
      return drainQueue(context, signal);
    case "answer-calls":
      // Another page may have answered them since.
      if (canRejoin(store.getState())) return rejoinTurn(context, signal);
      return openCallsIn(store.getState()).length > 0 ? converse(context, signal) : undefined;
    case "retry":
      return retry(context, signal);
    case "resume":
      if (canRejoin(store.getState())) return rejoinTurn(context, signal);
      if (store.getState().tipId === command.tipId && isCutOff(store.getState())) {
        throw interrupted();
      }
      return;
    case "regenerate":
      return regenerate(context, command.id, signal);
    case "edit":
      return edit(context, command.id, command.question, signal);
    case "switch-setup":
      return switchSetup(context, signal);
  }
}

async function drainQueue(context: TurnContext, signal: AbortSignal): Promise<void> {
  const { store } = context;
  if (waitingMessages(store.getState()).length === 0) return;
  if (canRejoin(store.getState())) await tryToRejoin(context, signal);

  for (;;) {
    if (isSwitchDue(store.getState())) await switchSetup(context, signal);
    if (hasLostTurn(context) && waitingMessages(store.getState()).length > 0) {
      await regainTurn(context, signal);
      return drainQueue(context, signal);
    }
    // While a message waited, no lock kept another device from deleting the chat.
    const persistence = context.getPersistence();
    if (persistence?.reach === "devices" && store.getState().log.queue.length > 0) {
      await abortable(persistence.refresh(), signal);
    }
    signal.throwIfAborted();
    const [next] = waitingMessages(store.getState());
    // A message that was queued before an approval was asked for is no answer to it.
    if (!next || waitsForPerson(store.getState())) return;
    closeCalls(context);
    store.ask(next);
    store.queueUnsent();
    await converse(context, signal);
  }
}

async function retry(context: TurnContext, signal: AbortSignal): Promise<void> {
  const { store } = context;
  if (canRejoin(store.getState()) && (await tryToRejoin(context, signal))) return;
  const { retryTipId } = store.getState();
  const tip = tipOf(store.getState());
  if (retryTipId !== undefined) store.moveTip(retryTipId);
  else if (tip && isBrokenOff(tip)) store.moveTip(originOf(tip)?.record.id);
  await converse(context, signal);
}

/** Resolves to false if the run is gone. What it had shown is then in the log. */
async function tryToRejoin(context: TurnContext, signal: AbortSignal): Promise<boolean> {
  context.store.queueUnsent();
  try {
    await rejoinTurn(context, signal);
    return true;
  } catch (error) {
    signal.throwIfAborted();
    const isGone = error instanceof ChatError && error.code === "interrupted";
    if (!isGone || canRejoin(context.store.getState())) throw error;
    return false;
  }
}

async function regenerate(
  context: TurnContext,
  id: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { store } = context;
  stopReply(context);
  const data = store.getState();
  const tip = tipOf(data);
  const message = id === undefined ? findUp(tip, isQuestion) : data.log.nodes.get(id);
  const origin = message?.record.kind === "reply" ? originOf(message) : message;
  if (!origin) return;

  const { record, parent } = origin;
  if (record.kind === "user" && isWhollyLeftOut(reasonFor(data.log, origin))) {
    // A question that was left out is never sent again, so a copy of it is.
    const { setup } = record;
    const question = questionOf({ ...record, metadata: metadataOf(data.log, record) });
    store.append({ kind: "user", ...question, parentId: parent?.record.id, setup });
  } else store.moveTip(record.id);
  // A setup that the person chose since this turn began is the one that they want it under.
  const setup = setupOf(data);
  if (lastTurn(tip).includes(origin) && setup !== record.setup) {
    store.append({ kind: "setup", setup });
  }
  await converse(context, signal);
}

async function edit(
  context: TurnContext,
  id: string,
  question: Question,
  signal: AbortSignal,
): Promise<void> {
  const { store } = context;
  stopReply(context);
  const { log } = store.getState();
  const message = log.nodes.get(id);
  if (!message) return;
  const origin = originOf(message);
  const place = { parentId: origin?.record.id, setup: message.record.setup };
  if (isQuestion(message)) {
    store.append({ kind: "user", ...question, ...place });
    return converse(context, signal);
  }
  const { content, metadata } = question;
  const summaryId = origin && promptForReply(log, origin).summary?.id;
  const { retrievedBy } = message.record as ReplyNode;
  store.append({
    kind: "reply",
    content,
    metadata,
    summaryId,
    retrievedBy,
    stopReason: "end_turn",
    ...place,
  });
}

/** Summarises everything under the old setup, so that no thinking is left to be bound to it. */
async function switchSetup(context: TurnContext, signal: AbortSignal): Promise<void> {
  const { store, compactor } = context;
  const getWanted = (): string | undefined => store.getState().log.setupSwitch?.setup;
  if (isSwitchDue(store.getState()) && canRejoin(store.getState())) {
    await tryToRejoin(context, signal);
  }
  if (!isSwitchDue(store.getState())) return;

  if (getWanted() !== setupOf(store.getState())) {
    store.queueUnsent();
    store.setPhase("switching");
    closeCalls(context);
    await compactor.compactEverything(signal);
    signal.throwIfAborted();
    // Another device may have made the switch meanwhile, or called it off.
    if (!isSwitchDue(store.getState())) return;
    store.append({ kind: "setup", setup: getWanted() });
  }
  store.record({ kind: "switch", status: "ended" });
}

function isSwitchDue(data: ChatData): boolean {
  return data.log.setupSwitch?.status === "pending" && !waitsForPerson(data);
}

function waitsForPerson(data: ChatData): boolean {
  return openCallsIn(data).some((call) => needOf(data, call));
}

/**
 * A regeneration that brought nothing shows the old reply again, and `retry` regenerates.
 * `previous` is where the branch ended before the command.
 */
export function restoreBranch(store: Store, previous: TreeNode | undefined): void {
  const data = store.getState();
  const tip = tipOf(data);
  if (!tip || canRejoin(data)) return;
  // Above a setup that was kept for the regeneration, the old reply is its sibling.
  const fork = findUp(tip, ({ record }) => record.kind !== "setup") ?? tip;
  if (tip.children.length === 0 && (fork === tip || followersOf(data.log, tip).length === 0))
    return;
  const old = isOnBranch(fork, previous) && previous !== tip ? previous : tip;
  store.showBranch(lastShownTip(old)!.record.id, tip.record.id);
}

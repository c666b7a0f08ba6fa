import { isWhollyLeftOut } from "../conversation/entries.ts";
import { historyOf } from "../conversation/history.ts";
import { newestBranchThrough, pathTo } from "../conversation/log.ts";
import { nameOf } from "../conversation/records.ts";
import { measure } from "../conversation/size.ts";
import { isBrokenOff, openCalls, originOf } from "../conversation/turn.ts";
import { textBlock } from "../protocol/blocks.ts";
import { applyCompaction, compact, compactEverything } from "./compaction.ts";
import { reset } from "./reset.ts";
import { cancelQueued, edit, sendMessage, unknownMessage } from "./send.ts";
import type { Session } from "./session.ts";
import type { ChatState, HistoryItem, StoreState } from "./state.ts";
import { closeCalls } from "./tool-calls.ts";
import { exportChat, importChat } from "./transfer.ts";
import { runTurn, stop } from "./turn.ts";

export function actionsOf(session: Session): Omit<StoreState, keyof ChatState> {
  return {
    sendMessage: (message) => sendMessage(session, message),
    stop: () => stop(session),
    retry: () => retry(session),
    // `onClick={regenerate}` passes an event.
    regenerate: (id) => regenerate(session, typeof id === "string" ? id : undefined),
    edit: (id, message) => edit(session, id, message),
    switchBranch: (id) => switchBranch(session, id),
    clear: () => clear(session),
    cancelQueued: (id) => cancelQueued(session, id),
    resumeQueue: () => session.turn?.done ?? runTurn(session, () => false),
    approve: (id) => decide(session, id, true),
    // A cancelled `prompt()` gives null, which must still deny.
    deny: (id, reason) => decide(session, id, typeof reason === "string" ? reason : ""),
    compact: async (options) => {
      if (session.store.getState().isHydrating) await session.saver?.reload();
      await compact(session, options?.keepTurns ?? undefined);
    },
    applyCompaction: (ticket, summary) => applyCompaction(session, ticket, summary),
    switchSetup: (name) => switchSetup(session, nameOf(name)),
    exportChat: () => exportChat(session),
    importChat: (json) => importChat(session, json),
    getHistory: () => getHistory(session),
  };
}

function retry(session: Session): Promise<void> {
  if (session.turn) return session.turn.done;
  const { retryPath } = session;
  return runTurn(session, (signal) => {
    if (!retryPath && openCalls(session.log, session.path)[0]) return catchUp(session, signal);
    const tip = session.path.at(-1);
    if (retryPath) session.path = retryPath;
    else if (tip && isBrokenOff(tip)) session.path = pathTo(originOf(tip));
    return true;
  });
}

/** Before running calls that have waited: another tab or device may have run them since. */
async function catchUp(session: Session, signal: AbortSignal): Promise<boolean> {
  await session.saver?.reload();
  signal.throwIfAborted();
  session.path = newestBranchThrough(session.path.at(-1));
  session.publish();
  return openCalls(session.log, session.path).length > 0;
}

async function regenerate(session: Session, id: string | undefined): Promise<void> {
  const named = session.log.places.get(id ?? "");
  if (id !== undefined && !named) return session.fail(unknownMessage(id));
  stop(session);
  await runTurn(session, () => {
    const place = named ?? session.path.findLast(({ node }) => node.kind === "user");
    const origin = place?.node.kind === "reply" ? originOf(place) : place;
    if (!origin) return false;
    const { node, parent } = origin;
    // A question that was left out is never sent again, so a copy of it is.
    const isCopied =
      node.kind === "user" && isWhollyLeftOut(session.log.leftOut.get(node.id)?.reason);
    session.path = pathTo(isCopied ? parent : origin);
    if (isCopied) session.append({ kind: "user", content: node.content, setup: node.setup });
    return true;
  });
}

function switchBranch(session: Session, id: string): void {
  const place = session.log.places.get(id);
  if (!place) return session.fail(unknownMessage(id));
  stop(session);
  session.path = newestBranchThrough(place);
  session.retryPath = undefined;
  session.record({ kind: "shown", targetId: session.path.at(-1)!.node.id });
  session.publish({ error: undefined });
}

async function clear(session: Session): Promise<void> {
  reset(session);
  await session.saver?.clear();
}

async function decide(session: Session, id: string, decision: true | string): Promise<void> {
  if (!session.store.getState().approvals.some((approval) => approval.id === id)) return;
  session.decisions.set(id, decision);
  session.publish();
  // A turn that is still running other calls picks the decision up, unless it is about to end.
  while (session.turn && session.decisions.has(id)) {
    const { done, aborter } = session.turn;
    await done;
    if (aborter.signal.aborted) return;
  }
  if (!session.decisions.has(id)) return session.turn?.done;
  await runTurn(session, (signal) => catchUp(session, signal));
}

async function switchSetup(session: Session, name: string | undefined): Promise<boolean> {
  session.switches++;
  let wasStopped = false;
  while (session.turn && !wasStopped) {
    const { done, aborter } = session.turn;
    await done;
    wasStopped = aborter.signal.aborted;
  }
  session.switches--;
  if (wasStopped) return false;

  // Resolves with the switch, not with the queued turns that follow it.
  return new Promise((resolve) => {
    const open = async (signal: AbortSignal): Promise<boolean> => {
      if (session.setup !== name) {
        closeCalls(session);
        await compactEverything(session, signal);
        signal.throwIfAborted();
        session.append({ kind: "setup", setup: name });
        session.publish();
      }
      resolve(true);
      return false;
    };
    void runTurn(session, open).then(() => resolve(false));
  });
}

function getHistory({ log, path, route }: Session): HistoryItem[] {
  const history = historyOf(log, path, true);
  const { sizes } = measure(history, route.setupTokens);
  const items = history.entries.map(({ role, content, places }, index): HistoryItem => {
    return {
      role,
      content,
      messageId: places[0].messageId,
      tokens: Math.round(sizes[index]!.tokens),
    };
  });
  if (!history.summary) return items;
  const { ticket, text, tokens } = history.summary;
  const { messageId } = log.places.get(ticket.throughId)!;
  return [{ role: "summary", content: text ? [textBlock(text)] : [], messageId, tokens }, ...items];
}

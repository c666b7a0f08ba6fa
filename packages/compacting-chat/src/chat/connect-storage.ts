import { nanoid } from "nanoid";
import type { Log } from "../conversation/log.ts";
import type { ChatRecord, ReplyNode } from "../conversation/records.ts";
import { recordsOfReply } from "../conversation/run-records.ts";
import { textsOf } from "../protocol/blocks.ts";
import type { ChatError } from "../protocol/errors.ts";
import { createPersistence, type Persistence } from "../storage/persistence.ts";
import type { StoredUpdate } from "../storage/reader.ts";
import type { ChatKey, ChatStorage } from "../storage/types.ts";
import type { Compactor } from "./compaction/compactor.ts";
import type { ChatContext } from "./context.ts";
import { type ChatData, ownsBranch, runAtTip } from "./store/data.ts";
import { endedEarly, mergeStored } from "./store/merge.ts";
import type { Store } from "./store/store.ts";
import { canRejoin } from "./turn/progress.ts";
import { resumeWork } from "./turn/resume.ts";
import type { TurnRunner } from "./turn/runner.ts";

export type StorageContext = Pick<ChatContext, "store" | "emit" | "getOptions"> & {
  runner: TurnRunner;
  compactor: Pick<Compactor, "resume">;
  /** Ends all work, and empties the chat in memory. */
  empty: () => void;
  isSuspended: () => boolean;
};

/** What the chat does when storage has news. Storage itself drives no turn. */
export function connectStorage(
  context: StorageContext,
  initial: ChatStorage,
  key: ChatKey,
  onStatus: (error: ChatError | undefined) => void,
): Persistence {
  const { store, runner, compactor, getOptions } = context;
  let hasLoaded = false;

  function onRecords(update: StoredUpdate): void {
    const before = positionOf(store.getState());
    const copies = repliesCutBack(store.getState().log, update.records);
    store.receive(mergeStored(store.getState(), update));
    if (copies.length > 0) store.record(...copies);
    const data = store.getState();
    if (hasLoaded && positionOf(data) !== before && !ownsBranch(data)) resumeWork(store, runner);
  }

  function onReachable(): void {
    if (!hasLoaded) {
      hasLoaded = true;
      if (!initial.route) keepStrayReplies(store);
      compactor.resume();
      resumeWork(store, runner);
    }
    runner.releaseHeld();
  }

  function onDeleted(wasJustNow: boolean): void {
    // A send that found the chat gone was typed after the deletion, and begins it anew.
    const unsent = wasJustNow ? [] : store.getState().unsent;
    context.empty();
    for (const message of unsent) store.submit(message);
    if (unsent.length > 0) void runner.enqueue({ type: "drain-queue" });
  }

  return createPersistence({
    key,
    // The newest object has the newest tokens. Another storage would get only the rest of the chat.
    getStorage() {
      const { storage } = getOptions();
      return storage && storage.name === initial.name ? storage : initial;
    },
    // A server would take the old user's chat for the new user's. It waits for their return.
    isOnHold: () => context.isSuspended() && !initial.isLocal,
    hasBranch: () => store.getState().tipId !== undefined,
    listener: { onRecords, onReachable, onDeleted, onStatus },
  });
}

/**
 * A reload rejoins the reply on the branch in view. One that was streaming on another branch is
 * kept as far as it was saved, under an id of its own, since its page may yet finish it.
 */
function keepStrayReplies(store: Store): void {
  const data = store.getState();
  const records = data.log.openRuns.flatMap((run) => {
    const draft = data.log.drafts.get(run.runId);
    return draft && run !== runAtTip(data) ? recordsOfReply(run, draft, nanoid()) : [];
  });
  if (records.length > 0) store.record(...records);
}

/**
 * The route's version of a reply that this page stopped takes the place of the page's. It has less
 * text if its instance died, and what the page showed then stays beside it, under an id of its own.
 */
function repliesCutBack(log: Log, records: ChatRecord[]): ReplyNode[] {
  const lengthOf = ({ content }: ReplyNode): number => textsOf(content).join("").length;
  return records.flatMap((saved) => {
    if (saved.kind !== "reply" || !endedEarly(saved)) return [];
    const shown = log.records.get(saved.id);
    if (shown?.kind !== "reply" || !endedEarly(shown) || lengthOf(shown) <= lengthOf(saved))
      return [];
    return [{ ...shown, id: nanoid(), usage: undefined }];
  });
}

function positionOf(data: ChatData): string {
  return [data.tipId, runAtTip(data)?.id, canRejoin(data)].join();
}

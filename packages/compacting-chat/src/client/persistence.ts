import { addRecords, branchToFollow, createLog, isNode } from "../conversation/log.ts";
import { parseRecords } from "../conversation/parse-records.ts";
import { type ChatRecord, FORMAT_VERSION } from "../conversation/records.ts";
import { isCutOff } from "../conversation/turn.ts";
import { ChatError, messageOf } from "../protocol/errors.ts";
import { resumeCompaction } from "./compaction.ts";
import type { ChatStorage } from "./options.ts";
import { reset } from "./reset.ts";
import { notify, type Saver, type Session } from "./session.ts";
import { channelName, createLease, type TabMessage } from "./tabs.ts";

const RETRY_MS = 10_000;

/** Loads a chat, saves each record once it is final, and keeps in step with other tabs. */
export function createSaver(session: Session, initial: ChatStorage): Saver {
  // The newest object has the newest tokens. Another storage would get only the rest of the chat.
  const storage = (): ChatStorage =>
    (session.options.storage?.name === initial.name && session.options.storage) || initial;
  // A server would take the old user's chat for the new user's. It waits for their return.
  const isOnHold = (): boolean => session.isSuspended() && !initial.isLocal;
  const key = { id: session.id, scope: session.options.scope };
  const name = channelName(initial.name, key);
  /** Initial messages. They are saved with the first record of the chat's own. */
  let seed = [...session.log.records.values()];
  let unsaved: ChatRecord[] = [];
  let isLoaded = false;
  let hasTakenUp = false;
  let mustDelete = false;
  let clearedAt = 0;
  let channel: BroadcastChannel | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let work = Promise.resolve();

  /** One storage call at a time, in order. A failure is reported, and tried again later. */
  function inOrder(verb: string, step: () => Promise<void>): Promise<void> {
    return (work = work.then(step).catch((thrown: unknown) => {
      const message = `The chat could not be ${verb}: ${messageOf(thrown)}`;
      const error =
        thrown instanceof ChatError ? thrown : new ChatError("storage-failed", message, {}, thrown);
      if (error.code === "newer-format") isLoaded = false;
      clearTimeout(retryTimer);
      if (error.retryable && channel) retryTimer = setTimeout(() => void flush(), RETRY_MS);
      report(session, error);
    }));
  }

  async function load(): Promise<void> {
    if (isOnHold()) return;
    const { log } = session;
    const { records, damaged } = parseRecords(await storage().load(key));
    if (session.log !== log || mustDelete) return;
    // Initial messages give way to stored ones, unless a turn has built on them already.
    if (seed[0] && records.some(isNode) && !unsaved.some(isNode)) {
      session.log = createLog(unsaved);
      session.path = [];
      seed = [];
    }
    isLoaded = true;
    merge(session, records);
    session.publish({ isHydrating: false, storageError: undefined });
    if (damaged > 0) {
      report(session, new ChatError("invalid-data", `Damaged records were skipped: ${damaged}.`));
    }
    if (!hasTakenUp) void takeUp();
  }

  async function takeUp(): Promise<void> {
    hasTakenUp = true;
    resumeCompaction(session);
    const { path, turn } = session;
    if (turn?.hasBegun || (await leases.turn.isTaken())) return;
    // A send on mount may turn out to be a repeat, and leave the chat as it was.
    await turn?.done;
    const hasMovedOn = session.turn || session.path !== path || session.store.getState().error;
    if (hasMovedOn || seed[0] || !isCutOff(session.log, path)) return;
    session.publish({ error: new ChatError("interrupted", "The reply was interrupted.") });
  }

  async function write(): Promise<void> {
    if (mustDelete && !isOnHold()) {
      await storage().delete(key);
      mustDelete = false;
      isLoaded = true;
      clearedAt = Date.now();
      channel?.postMessage({ deletedAt: clearedAt } satisfies TabMessage);
      session.publish({ isHydrating: false, storageError: undefined });
    }
    if (!isLoaded) await load();
    if (!isLoaded || !unsaved[0] || isOnHold()) return;
    const records = [...seed, ...unsaved];
    await storage().append(key, records);
    const saved = new Set(records);
    unsaved = unsaved.filter((record) => !saved.has(record));
    seed = [];
    channel?.postMessage({ records } satisfies TabMessage);
    session.publish({ storageError: undefined });
  }

  function flush(): Promise<void> {
    return inOrder(mustDelete ? "deleted" : isLoaded ? "saved" : "loaded", write);
  }

  function reload(): Promise<void> {
    return inOrder("loaded", load);
  }

  function forget(): void {
    unsaved = [];
    seed = [];
  }

  function receive(message: TabMessage): void {
    if ("deletedAt" in message) {
      // Storage announces this chat's own `clear` too, by which time a new message may be in it.
      if (mustDelete || message.deletedAt <= clearedAt) return;
      forget();
      return reset(session);
    }
    const known = new Set([...message.records.map(({ id }) => id), undefined]);
    const follows = (record: ChatRecord): boolean =>
      record.v === FORMAT_VERSION &&
      (!isNode(record) || known.has(record.parentId) || session.log.places.has(record.parentId!));
    // After a gap, or from another version of the app, storage is the better source.
    if (!isLoaded || seed[0] || !message.records.every(follows)) return void reload();
    merge(session, message.records);
    const wasCutOff = session.store.getState().error?.code === "interrupted";
    session.publish(wasCutOff && message.records.some(isNode) ? { error: undefined } : {});
  }

  const leases = {
    turn: createLease(`${name}turn`, reload, flush),
    summary: createLease(`${name}summary`, reload, flush),
  };

  return {
    open() {
      if (channel) return void (unsaved[0] && flush());
      // Another hook, with no storage, may have created the chat.
      if (!isLoaded) session.publish({ isHydrating: true });
      channel = new BroadcastChannel(name);
      channel.addEventListener("message", ({ data }) => receive(data as TabMessage));
      void reload();
    },
    close() {
      clearTimeout(retryTimer);
      channel?.close();
      channel = undefined;
    },
    save(records) {
      for (const record of records) unsaved.push(record);
      void flush();
    },
    flush,
    reload,
    isUnsaved: (id) => unsaved.some((record) => id === undefined || record.id === id),
    async enter(job, onWait) {
      if (!isLoaded) {
        onWait?.();
        await flush();
      }
      return leases[job].enter(onWait);
    },
    clear() {
      forget();
      mustDelete = true;
      return flush();
    },
  };
}

/** Takes in records from storage or another tab, and shows where the chat has gone on. */
function merge(session: Session, records: ChatRecord[]): void {
  const { log, path, turn } = session;
  const nodesBefore = log.places.size;
  addRecords(log, records);
  if (turn?.hasBegun || (path[0] && log.places.size === nodesBefore && !path.at(-1)!.children[0]))
    return;
  session.path = branchToFollow(log, path);
}

function report(session: Session, error: ChatError): void {
  const isRepeat = session.store.getState().storageError?.message === error.message;
  session.publish({ isHydrating: false, ...(!isRepeat && { storageError: error }) });
  if (isRepeat) return;
  session.emit({ type: "storage-failed", error });
  notify(session.options.onError, error);
}

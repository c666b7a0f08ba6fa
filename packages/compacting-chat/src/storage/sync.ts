import type { ChatRecord } from "../conversation/records.ts";
import { ChatError, messageOf } from "../protocol/errors.ts";
import { createOutbox } from "./outbox.ts";
import { createReader, type Reading, type StoredUpdate } from "./reader.ts";
import type { Rescue } from "./rescue.ts";
import type { TabMessage } from "./tabs.ts";
import { hasCode, withTimeout } from "./timeout.ts";
import type { ChatKey, ChatStorage, RecordPage } from "./types.ts";

export interface StorageListener {
  onRecords: (update: StoredUpdate) => void;
  /** The chat is loaded, and storage has just answered. */
  onReachable: () => void;
  /** `wasJustNow` if the deletion was announced, and not found out later. */
  onDeleted: (wasJustNow: boolean) => void;
  onStatus: (error: ChatError | undefined) => void;
}

export interface SyncOptions {
  key: ChatKey;
  getStorage: () => ChatStorage;
  /** While true, storage is left alone. */
  isOnHold: () => boolean;
  /** Whether the records so far hold the branch to show. Until then, older pages are read. */
  hasBranch: () => boolean;
  listener: StorageListener;
}

/** Storage calls resolve to their failure, if they had one. */
type Result = Promise<ChatError | undefined>;

/** Keeps one chat and its storage in step, one call at a time. */
export interface Sync {
  save: (records: ChatRecord[]) => void;
  flush: () => Result;
  /** As `flush`, and gives the records that storage refused another chance. */
  retry: () => Result;
  refresh: () => Result;
  loadOlder: (pages: number) => Result;
  clear: () => Result;
  isLoaded: () => boolean;
  isUnsaved: (id?: string) => boolean;
  getUnsaved: () => ChatRecord[];
  getCursor: () => string | undefined;
  receivePage: (page: RecordPage) => void;
  receiveFromTab: (message: TabMessage) => void;
}

export function createSync(
  options: SyncOptions,
  tellTabs: (message: TabMessage) => void,
  rescue?: Rescue,
): Sync {
  const { key, getStorage, isOnHold, hasBranch, listener } = options;
  const reader = createReader(getStorage, key);
  const outbox = createOutbox(async (records) => {
    await getStorage().append(key, records, reader.getCursor());
    // A route may store other than it was sent, so tabs hear of these from the route itself.
    if (!mustDelete && !getStorage().route) tellTabs({ records });
  });
  let isLoaded = false;
  let mustDelete = false;
  let deletedAt = 0;
  let damaged = 0;
  /** Why records are still unsaved. A read that works does not clear it. */
  let writeError: ChatError | undefined;
  let queue: Result = Promise.resolve(undefined);
  let nextWrite: Result | undefined;

  function inOrder(verb: string, step: () => Promise<void>): Result {
    const run = async (): Result => {
      if (isOnHold()) return new ChatError("interrupted", "The signed-in user changed.");
      // With nothing to save, storage is not asked, and so has not shown that it works.
      if (verb === "saved" && isLoaded && !mustDelete && outbox.getDue().length === 0) return;
      try {
        if (mustDelete) await deleteChat();
        await step();
      } catch (thrown) {
        const error = errorOf(thrown, mustDelete ? "deleted" : isLoaded ? verb : "loaded");
        if (error.code === "newer-format") isLoaded = false;
        if (verb === "saved" && isLoaded) writeError = error;
        listener.onStatus(error);
        return error;
      }
      if (!outbox.has()) writeError = undefined;
      // What was held back by a failed load need not wait for the next retry.
      if (verb === "loaded" && !writeError && outbox.getDue().length > 0) void flush();
      listener.onStatus(writeError ?? outbox.getRefusal() ?? damageOf(damaged));
      if (isLoaded) listener.onReachable();
      return undefined;
    };
    return (queue = queue.then(run));
  }

  function deliver(reading: Reading): void {
    damaged += reading.damaged;
    // What was read before this page emptied the chat belongs to the chat that is gone.
    if (!mustDelete) listener.onRecords(reading);
  }

  async function catchUp(): Promise<void> {
    const reading = await reader.readNew();
    if (reading === "deleted") return startOver(false);
    deliver(reading);
    while (reader.getOlderUsage() && !hasBranch() && !mustDelete) await readOlder(1);
    await saveRescued();
    isLoaded = true;
  }

  /** They come back from storage, like any other page's records. */
  async function saveRescued(): Promise<void> {
    const after = rescue?.get()?.cursor;
    const page = after && (await withTimeout(getStorage().read!(key, { after })));
    if (!page || !page.wasDeleted) save(reader.check(rescue?.get()?.records ?? []).records);
    rescue?.forget();
  }

  async function readOlder(pages: number): Promise<void> {
    const reading = await reader.readOlder(pages);
    if (reading === "deleted") await startOver(false);
    else deliver(reading);
  }

  function forget(): void {
    outbox.clear();
    rescue?.forget();
    damaged = 0;
    writeError = undefined;
  }

  function dropDeletedChat(wasJustNow: boolean): void {
    // Twice, since stopping the chat's work records how that ended.
    forget();
    listener.onDeleted(wasJustNow);
    forget();
  }

  /** After a deletion by someone else. Whatever reached storage too late is deleted as well. */
  async function startOver(wasJustNow: boolean): Promise<void> {
    if (!wasJustNow) dropDeletedChat(false);
    reader.reset();
    const reading = await reader.readNew();
    if (reading === "deleted" || reading.records.length === 0) return;
    // A route takes no late write.
    if (getStorage().route || !isLeftOver(reading)) return deliver(reading);
    await withTimeout(getStorage().delete(key));
    reader.reset();
    await catchUp();
    // These were typed after the deletion, by a page that had not heard of it.
    const queued = reading.records.filter(({ kind }) => kind === "queued");
    deliver(reader.check(queued));
    save(queued);
  }

  async function deleteChat(): Promise<void> {
    await withTimeout(getStorage().delete(key));
    mustDelete = false;
    deletedAt = Date.now();
    tellTabs({ deletedAt });
    reader.reset();
    isLoaded = false;
  }

  async function write(): Promise<void> {
    if (!isLoaded) await catchUp();
    if (outbox.getDue().length === 0) return;
    const { isLocal, route } = getStorage();
    // Such a storage would take the outcome of long work for a chat that another device has deleted.
    const isUnguarded = !isLocal && !route;
    const isWorthReading = "read" in getStorage() || outbox.getDue().some(endsLongWork);
    if (isUnguarded && isWorthReading) await catchUp().catch(() => {});
    if (mustDelete || isOnHold()) return;
    try {
      await outbox.write();
      writeError = undefined;
    } catch (error) {
      if (!hasCode(error, "chat-deleted")) throw error;
      return startOver(false);
    }
    if (isUnguarded && !reader.canSeeDeletion()) await catchUp().catch(() => {});
  }

  function flush(): Result {
    // One write takes all that is added before it begins.
    if (nextWrite) return nextWrite;
    queue = queue.finally(() => (nextWrite = undefined));
    return (nextWrite = inOrder("saved", write));
  }

  function save(records: ChatRecord[]): void {
    outbox.add(records);
    if (records.length > 0) void flush();
  }

  /** News that is still waiting its turn at a deletion is of the chat that is gone. */
  function receive(step: () => Promise<void>): void {
    const life = deletedAt;
    void inOrder("loaded", async () => {
      if (life === deletedAt) await step();
    });
  }

  const refresh = (): Result => inOrder("loaded", catchUp);

  return {
    save,
    flush,
    retry() {
      outbox.retryRefused();
      return flush();
    },
    refresh,
    loadOlder: (pages) => inOrder("loaded", () => readOlder(pages)),
    clear() {
      forget();
      mustDelete = true;
      return refresh();
    },
    isLoaded: () => isLoaded,
    isUnsaved: (id) => outbox.has(id) || (id === undefined && mustDelete),
    getUnsaved: outbox.getAll,
    getCursor: reader.getCursor,
    receivePage(page) {
      receive(async () => {
        const reading = reader.accept(page);
        if (reading === "deleted") await startOver(false);
        else deliver(reading);
      });
    },
    receiveFromTab(message) {
      if (mustDelete) return;
      if ("records" in message) {
        // A tab may be of another version of the app, so its records are checked like stored ones.
        if (isLoaded) receive(async () => deliver(reader.check(message.records)));
        else void refresh();
      } else if (message.deletedAt > deletedAt) {
        // Storage announces this page's own `clear` too, by when a new message may be in the chat.
        deletedAt = message.deletedAt;
        dropDeletedChat(true);
        void inOrder("loaded", () => startOver(true));
      }
    },
  };
}

/** Whether these are what work that began before a deletion has written after it. */
function isLeftOver({ records, olderUsage }: Reading): boolean {
  if (olderUsage || records.some(isOfLiveChat)) return false;
  return records.some(({ kind }) => kind !== "queued");
}

/** A message is written just after a read, so one that follows a deletion is of a new chat. */
function isOfLiveChat({ kind }: ChatRecord): boolean {
  return kind === "user" || kind === "reply" || kind === "setup";
}

function endsLongWork({ kind }: ChatRecord): boolean {
  return kind === "reply" || kind === "result" || kind === "summary";
}

function damageOf(count: number): ChatError | undefined {
  if (count === 0) return undefined;
  return new ChatError("invalid-data", `Damaged records were skipped: ${count}.`);
}

function errorOf(thrown: unknown, verb: string): ChatError {
  if (thrown instanceof ChatError && thrown.code !== "timeout") return thrown;
  const message = `The chat could not be ${verb}: ${messageOf(thrown)}`;
  return new ChatError("storage-failed", message, {}, thrown);
}

import type { ChatError } from "../protocol/errors.ts";
import { type Acquire, bothLocks, type Release, shared, webLock } from "./locks.ts";
import { type Reach, reachOf } from "./reach.ts";
import { createRescue } from "./rescue.ts";
import { withStoredFiles } from "./stored-files.ts";
import { createSync, type Sync, type SyncOptions } from "./sync.ts";
import { channelName, openChannel, type TabMessage } from "./tabs.ts";
import type { Lease, LockName } from "./types.ts";

const RETRY_MS = 10_000;

export interface Lock {
  /** Lets go once what was added under the lock is saved. */
  release: Release;
  /** Set if this page could not read what others have added. */
  catchUpError?: ChatError;
}

/** A chat's link to its storage, to other tabs and to other devices. */
export interface Persistence extends Pick<
  Sync,
  "save" | "flush" | "refresh" | "loadOlder" | "clear" | "isLoaded" | "isUnsaved"
> {
  reach: Reach;
  /** Resolves once this page alone does that work, and has read what the others did. */
  lock: (
    name: LockName,
    signal: AbortSignal,
    onWait?: (reason: "loading" | "other-page") => void,
  ) => Promise<Lock>;
  /** Whether the turn's lock ran out under this page, as it does in an outage or a sleep. */
  hasLostTurn: () => boolean;
  /** Takes that lock again, and reads what the others did. */
  regainTurn: (signal: AbortSignal) => Promise<void>;
  withFiles: <Holder extends object>(records: Holder[]) => Promise<Holder[]>;
  open: (isVisible: boolean) => void;
  /** A page that is shown again catches up. A hidden one holds no connection. */
  setVisible: (isVisible: boolean) => void;
  close: () => void;
}

export function createPersistence(options: SyncOptions): Persistence {
  const { key, getStorage, isOnHold, listener } = options;
  const { name, isLocal, route } = getStorage();
  const tabsName = channelName(name, key);
  const rescue = route && createRescue(tabsName);
  let channel: BroadcastChannel | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let watching: AbortController | undefined;
  let isVisible = true;
  const leases: Partial<Record<LockName, Lease>> = {};

  function onStatus(error: ChatError | undefined): void {
    if (error?.retryable) retryLater();
    listener.onStatus(error);
    updateWatch();
    updateRescue();
  }
  const tellTabs = (message: TabMessage): void => channel?.postMessage(message);
  const sync = createSync({ ...options, listener: { ...listener, onStatus } }, tellTabs, rescue);

  /** A page that is hidden may be about to go, and gets no later chance. */
  function updateRescue(): void {
    rescue?.leave(isVisible ? [] : sync.getUnsaved(), sync.getCursor());
  }

  function retryLater(): void {
    if (!channel) return;
    retryTimer ??= setTimeout(() => {
      retryTimer = undefined;
      const retrying = sync.isUnsaved() ? sync.retry() : sync.refresh();
      // A refused record may not be due yet, and then nothing reports that it is still unsaved.
      void retrying.then(() => sync.isUnsaved() && retryLater());
    }, RETRY_MS);
  }

  function updateWatch(): void {
    if (!route || !channel || !isVisible || !sync.isLoaded() || isOnHold()) {
      watching?.abort();
      watching = undefined;
    } else if (!watching) {
      const { signal } = (watching = new AbortController());
      const getCursor = (): string => sync.getCursor() ?? "";
      getStorage().route!.watch(key, { signal, getCursor, onPage: sync.receivePage });
    }
  }

  function lockOf(lockName: LockName): Acquire {
    const amongTabs = webLock(`${tabsName}${lockName}`);
    const amongDevices: Acquire = async (onWait, signal) => {
      const lease = await getStorage().route!.lock(key, lockName, { signal, onWait });
      leases[lockName] = lease;
      return lease.release;
    };
    return shared(route ? bothLocks(amongTabs, amongDevices) : amongTabs);
  }
  const locks = { turn: lockOf("turn"), summary: lockOf("summary") };

  const lock: Persistence["lock"] = async (lockName, signal, onWait) => {
    let isCurrent = isLocal === true;
    if (!sync.isLoaded()) {
      onWait?.("loading");
      const error = await sync.flush();
      if (error && !sync.isLoaded()) throw error;
      isCurrent = !route;
    }
    signal.throwIfAborted();
    const waitForOthers = (): void => {
      isCurrent = false;
      onWait?.("other-page");
    };
    const unlock = await locks[lockName](waitForOthers, signal).catch((error: unknown) => {
      if (!signal.aborted) retryLater();
      throw error;
    });
    const catchUpError = isCurrent ? undefined : await sync.refresh();
    const release = (): void => void sync.flush().then(unlock);
    // A route that cannot be read cannot answer either, and a newer format must be left alone.
    if (!catchUpError || (!route && sync.isLoaded())) return { release, catchUpError };
    release();
    throw catchUpError;
  };

  const { save, flush, refresh, loadOlder, clear, isLoaded, isUnsaved } = sync;
  return {
    save,
    flush,
    refresh,
    loadOlder,
    clear,
    isLoaded,
    isUnsaved,
    reach: reachOf(getStorage()),
    lock,
    hasLostTurn: () => leases.turn?.hasLapsed() ?? false,
    async regainTurn(signal) {
      await leases.turn!.regain(signal);
      const error = await sync.refresh();
      if (error) throw error;
    },
    withFiles: async (records) =>
      route
        ? withStoredFiles(records, (block) => getStorage().route!.loadFile(key, block))
        : records,
    open(isShown) {
      isVisible = isShown;
      // While it was closed, the chat heard nothing from other tabs.
      if (!channel && sync.isLoaded()) void sync.refresh();
      channel ??= openChannel(tabsName, sync.receiveFromTab);
      updateWatch();
      // Loads the chat, and saves what waited while another user was signed in.
      void sync.flush();
    },
    setVisible(isShown) {
      isVisible = isShown;
      updateWatch();
      updateRescue();
      if (isShown && !isLocal) void sync.refresh();
      if (isShown && sync.isUnsaved()) void sync.retry();
    },
    close() {
      clearTimeout(retryTimer);
      retryTimer = undefined;
      channel?.close();
      channel = undefined;
      updateWatch();
    },
  };
}

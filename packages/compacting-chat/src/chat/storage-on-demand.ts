import { ChatError, messageOf } from "../protocol/errors.ts";
import type { Persistence } from "../storage/persistence.ts";
import { reachOf } from "../storage/reach.ts";
import type { ChatKey, ChatStorage } from "../storage/types.ts";
import type { StorageContext } from "./connect-storage.ts";
import { callSafely } from "./options.ts";

let code: typeof import("./connect-storage.ts") | undefined;

/**
 * A `Persistence` whose code is fetched when the first stored chat opens, since a chat with no
 * storage needs none of it. Until then it behaves as a storage that has yet to load.
 */
export function storageOnDemand(
  context: StorageContext,
  storage: ChatStorage,
  key: ChatKey,
): Persistence {
  const { store, emit, getOptions } = context;
  let persistence: Persistence | undefined;
  const backlog: ((persistence: Persistence) => void)[] = [];
  store.setStorageState({ isHydrating: true, storageError: undefined });

  function onStatus(error: ChatError | undefined): void {
    const { isHydrating, storageError } = store.getState();
    const isRepeat = storageError?.message === error?.message;
    if (isRepeat && !isHydrating) return;
    store.setStorageState({ isHydrating: false, storageError: error });
    if (!error) return;
    emit({ type: "storage-failed", error });
    callSafely(getOptions().onError, error);
  }

  function get(): Persistence | undefined {
    persistence ??= code?.connectStorage(context, storage, key, onStatus);
    if (persistence) for (const call of backlog.splice(0)) call(persistence);
    return persistence;
  }

  async function fetchCode(): Promise<Persistence> {
    try {
      code ??= await import("./connect-storage.ts");
      return get()!;
    } catch (cause) {
      const message = `The chat could not be loaded: ${messageOf(cause)}`;
      const error = new ChatError("storage-failed", message, {}, cause);
      onStatus(error);
      throw error;
    }
  }

  /** For a call that must not be lost: it stays in the backlog until the code is here. */
  function tell(call: (persistence: Persistence) => void): void {
    backlog.push(call);
    if (!get()) fetchCode().catch(() => {});
  }

  function ask(
    call: (persistence: Persistence) => Promise<ChatError | undefined>,
  ): Promise<ChatError | undefined> {
    const loaded = get();
    return loaded ? call(loaded) : fetchCode().then(call, (error: ChatError) => error);
  }

  return {
    reach: reachOf(storage),
    open: (isVisible) => tell((each) => each.open(isVisible)),
    setVisible: (isVisible) => tell((each) => each.setVisible(isVisible)),
    close: () => tell((each) => each.close()),
    save: (records) => tell((each) => each.save(records)),
    flush: () => ask((each) => each.flush()),
    refresh: () => ask((each) => each.refresh()),
    loadOlder: (pages) => ask((each) => each.loadOlder(pages)),
    clear: () => ask((each) => each.clear()),
    isLoaded: () => persistence?.isLoaded() ?? false,
    isUnsaved: (id) => persistence?.isUnsaved(id) ?? backlog.length > 0,
    hasLostTurn: () => persistence?.hasLostTurn() ?? false,
    regainTurn: (signal) => persistence!.regainTurn(signal),
    withFiles: async (records) => (await fetchCode()).withFiles(records),
    lock(name, signal, onWait) {
      const loaded = get();
      if (loaded) return loaded.lock(name, signal, onWait);
      onWait?.("loading");
      return fetchCode().then((each) => each.lock(name, signal, onWait));
    },
  };
}

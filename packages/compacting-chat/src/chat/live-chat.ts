import { type QueryClient, replaceEqualDeep } from "@tanstack/react-query";
import { nanoid } from "nanoid";
import { initialNodes } from "../conversation/initial.ts";
import { nameOf } from "../conversation/records.ts";
import { checkFile } from "../files/check-file.ts";
import { ChatError, toChatError } from "../protocol/errors.ts";
import type { Persistence } from "../storage/persistence.ts";
import { createMessageActions } from "./actions/messages.ts";
import { createRecordActions } from "./actions/records.ts";
import { createTurnActions } from "./actions/turns.ts";
import { createCompactor } from "./compaction/compactor.ts";
import type { ChatContext } from "./context.ts";
import { callSafely, type ChatOptions } from "./options.ts";
import { isPageHidden, onPageBack, onPageHidden } from "./page.ts";
import type { ChatActions, ChatStore, StoreState } from "./state.ts";
import { storageOnDemand } from "./storage-on-demand.ts";
import { limitsOf, type Settings } from "./store/data.ts";
import { historyOf } from "./store/selectors.ts";
import { createChatStore } from "./store/store.ts";
import { nextChange } from "./store/until.ts";
import { createHttpTransport } from "./transport/http.ts";
import { canRejoin } from "./turn/progress.ts";
import { resumeWork } from "./turn/resume.ts";
import { createTurnRunner } from "./turn/runner.ts";

/** A chat, with what a framework binding needs to run it. */
export interface LiveChat {
  store: ChatStore;
  /** Brings the store in line with the newest options. */
  applyOptions: () => void;
  /** Loads the chat, and starts following the page, other tabs and other devices. */
  open: () => void;
  close: () => void;
  /** Whether it is stored, so that memory is not its one copy. */
  hasStorage: () => boolean;
  /** Resolves when closing it would cut off no work and lose nothing unsaved. */
  whenIdle: () => Promise<void>;
}

export interface Environment {
  getOptions: () => ChatOptions;
  queryClient: QueryClient | undefined;
  /** Whether another user has signed in since this chat was shown. */
  isSuspended: () => boolean;
}

/** Wires the owners together. It starts nothing and uses no randomness, so a render may call it. */
export function createLiveChat({ getOptions, queryClient, isSuspended }: Environment): LiveChat {
  let chatId = nameOf(getOptions().id);
  if (getOptions().storage && chatId === undefined) {
    throw new ChatError("misconfigured", "`storage` needs an `id`.");
  }
  let persistence: Persistence | undefined;
  let canSeed = true;
  let stopListening: (() => void)[] = [];

  const getChatId = (): string => (chatId ??= nanoid());

  function checkUser(): void {
    if (isSuspended()) throw new ChatError("interrupted", "The signed-in user changed.");
  }

  const store = createChatStore(settingsOf(getOptions()), (records) => persistence?.save(records));
  const getMaxBytes = (): number => limitsOf(store.getState()).maxBytes;
  const context: ChatContext = {
    store,
    transport: createHttpTransport({ getChatId, getOptions, getMaxBytes, checkUser }),
    getPersistence: () => persistence,
    getOptions,
    emit: (event) => callSafely(getOptions().onEvent, event),
    checkUser,
  };
  const compactor = createCompactor({ ...context, queryClient, getChatId });
  const runner = createTurnRunner({ ...context, compactor });
  const { isReadingFiles, stopWaitingForFiles, reset, ...messageActions } = createMessageActions({
    ...context,
    runner,
  });

  /** Ends all work, and empties the chat in memory. */
  function empty(): void {
    canSeed = false;
    // As one change, or a subscriber could send again while the old messages are still there.
    store.batch(() => {
      runner.stop();
      compactor.reset();
      reset();
      store.reset();
    });
  }

  function applyOptions(): void {
    const options = getOptions();
    const { settings, log } = store.getState();
    const next = replaceEqualDeep(settings, settingsOf(options));
    if (next !== settings) store.configure(next);
    // Of several hooks that share the chat, the one with these options may come second.
    if (options.initialMessages?.length && canSeed && !persistence && log.records.size === 0) {
      store.seed(initialNodes(options.initialMessages, next.initialSetup));
    }
    if (options.storage && !persistence) {
      const chat = { ...context, runner, compactor, empty, isSuspended };
      persistence = storageOnDemand(chat, options.storage, { id: getChatId(), scope: next.scope });
      // A storage that comes late gets the turns that were held without it.
      if (!store.getState().isSeeded && log.arrivals.length > 0) persistence.save(log.arrivals);
    }
  }

  /** An action runs with the newest options, and what it throws goes to `error`. */
  function guard(action: (...args: unknown[]) => unknown): (...args: unknown[]) => unknown {
    const refuse = (thrown: unknown): void => {
      const error = toChatError(thrown);
      store.refuseInput(error);
      callSafely(getOptions().onError, error);
    };
    return (...args) => {
      try {
        applyOptions();
        const result = action(...args);
        return result instanceof Promise ? result.catch(refuse) : result;
      } catch (error) {
        return Promise.resolve(refuse(error));
      }
    };
  }

  const { exportChat, search, loadFile, ...recordActions } = createRecordActions(context);
  const guarded: Omit<
    ChatActions,
    "exportChat" | "search" | "loadFile" | "getHistory" | "checkFile"
  > = {
    ...messageActions,
    ...createTurnActions({ ...context, runner, compactor, stopWaitingForFiles }),
    ...recordActions,
    async clear() {
      empty();
      await persistence?.clear();
    },
  };
  applyOptions();
  store.expose({
    ...Object.fromEntries(
      Object.entries(guarded).map(([name, action]) => [name, guard(action as () => unknown)]),
    ),
    exportChat,
    search,
    loadFile,
    getHistory: () => historyOf(store.getState()),
    checkFile: (file: File) => checkFile(file, getOptions()),
    applyCompaction: store.applyCompaction,
  });

  function isWorking(): boolean {
    const { phase, compacting } = store.getState();
    return phase !== "idle" || compacting !== undefined || isReadingFiles();
  }

  function onHidden(): void {
    store.queueUnsent();
    persistence?.setVisible(false);
  }

  function onBack(): void {
    persistence?.setVisible(!isPageHidden());
    const data = store.getState();
    if (data.phase === "idle" && canRejoin(data)) resumeWork(store, runner);
  }

  const { getState, subscribe } = store as unknown as ChatStore;
  const initial: StoreState = getState();
  return {
    store: { getState, subscribe, getInitialState: () => initial },
    applyOptions,
    open() {
      applyOptions();
      if (stopListening.length === 0) stopListening = [onPageHidden(onHidden), onPageBack(onBack)];
      persistence?.open(!isPageHidden());
    },
    close() {
      for (const stop of stopListening.splice(0)) stop();
      persistence?.close();
    },
    hasStorage: () => persistence !== undefined,
    async whenIdle() {
      while (isWorking() || persistence?.isUnsaved()) {
        if (!isWorking()) await persistence?.flush();
        // Work changes the store as it ends, and so does a save that works after failing.
        if (isWorking() || persistence?.isUnsaved()) await nextChange(store);
      }
    },
  };
}

function settingsOf({ id, scope, compaction, initialSetup, tools = {} }: ChatOptions): Settings {
  return {
    id: nameOf(id),
    scope,
    atTokens: compaction?.atTokens,
    initialSetup: nameOf(initialSetup),
    askUser: Object.keys(tools).filter((name) => tools[name] === "ask-user"),
  };
}

import type { ChatActions, ChatState, ChatStore } from "../chat/state.ts";

export type CompactingChat = ChatState & ChatActions & { store: ChatStore };

type Field = keyof ChatState | keyof ChatActions;

/** A record, so that the compiler notices a field that is missing. */
const FIELDS = Object.keys({
  id: 0,
  scope: 0,
  messages: 0,
  messageIds: 0,
  hasOlder: 0,
  status: 0,
  error: 0,
  inputError: 0,
  retrying: 0,
  compaction: 0,
  context: 0,
  usage: 0,
  queue: 0,
  approvals: 0,
  inputRequests: 0,
  setup: 0,
  pendingSetup: 0,
  isHydrating: 0,
  storageError: 0,
  sendMessage: 0,
  stop: 0,
  retry: 0,
  regenerate: 0,
  edit: 0,
  switchBranch: 0,
  setMetadata: 0,
  clear: 0,
  cancelQueued: 0,
  resumeQueue: 0,
  approve: 0,
  deny: 0,
  answer: 0,
  compact: 0,
  switchSetup: 0,
  checkFile: 0,
  refresh: 0,
  flush: 0,
  loadOlder: 0,
  loadFile: 0,
  search: 0,
  exportChat: 0,
  importChat: 0,
  getHistory: 0,
} satisfies Record<Field, 0>) as Field[];

export interface Tracker {
  getSnapshot: () => CompactingChat;
  getServerSnapshot: () => CompactingChat;
}

interface Snapshot {
  chat: CompactingChat;
  /** The value of each field that has been read, from this snapshot or from an earlier one. */
  values: Map<Field, unknown>;
}

/**
 * Gives a new snapshot only when a field that was read has changed. A snapshot never changes a
 * value that it has given. A field that nobody has read yet takes its value on the first read.
 */
export function createTracker(store: ChatStore): Tracker {
  const tracked = new Set<Field>();

  function snapshotOf(getState: () => ChatState & ChatActions): Snapshot {
    const values = new Map([...tracked].map((field) => [field, getState()[field] as unknown]));
    const chat = { store };
    for (const field of FIELDS) {
      const get = (): unknown => {
        tracked.add(field);
        if (!values.has(field)) values.set(field, getState()[field]);
        return values.get(field);
      };
      Object.defineProperty(chat, field, { get, enumerable: true });
    }
    return { chat: chat as CompactingChat, values };
  }

  let current: Snapshot | undefined;
  let initial: Snapshot | undefined;

  function isOutdated({ values }: Snapshot): boolean {
    const state = store.getState();
    for (const field of tracked) {
      if (!values.has(field)) values.set(field, state[field]);
      else if (values.get(field) !== state[field]) return true;
    }
    return false;
  }

  return {
    getSnapshot() {
      if (!current || isOutdated(current)) current = snapshotOf(store.getState);
      return current.chat;
    },
    getServerSnapshot: () => (initial ??= snapshotOf(store.getInitialState)).chat,
  };
}

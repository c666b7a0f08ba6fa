import type { ChatActions, ChatState, ChatStore, StoreState } from "../client/state.ts";

export type CompactingChat = ChatState & ChatActions & { store: ChatStore };

type Field = keyof StoreState;

export interface Tracker {
  getSnapshot: () => CompactingChat;
  getServerSnapshot: () => CompactingChat;
}

/** Gives a new snapshot only when a field that was read from an earlier one has changed. */
export function createTracker(store: ChatStore): Tracker {
  const fields = Object.keys(store.getState()) as Field[];
  const seen = new Map<Field, unknown>();

  function snapshotOf(getState: () => StoreState): CompactingChat {
    const snapshot = { store };
    for (const field of fields) {
      const get = (): unknown => {
        const value = getState()[field];
        if (!seen.has(field)) seen.set(field, value);
        return value;
      };
      Object.defineProperty(snapshot, field, { get, enumerable: true });
    }
    return snapshot as CompactingChat;
  }

  let live = snapshotOf(store.getState);
  let initial: CompactingChat | undefined;

  return {
    getSnapshot() {
      const state = store.getState();
      let hasChanged = false;
      for (const [field, value] of seen) {
        hasChanged ||= state[field] !== value;
        seen.set(field, state[field]);
      }
      return hasChanged ? (live = snapshotOf(store.getState)) : live;
    },
    getServerSnapshot: () => (initial ??= snapshotOf(store.getInitialState)),
  };
}

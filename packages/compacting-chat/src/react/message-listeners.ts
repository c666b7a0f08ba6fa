import type { ChatState, ChatStore } from "../chat/state.ts";
import type { State } from "../chat/store/store.ts";
import type { ChatMessage } from "../conversation/message.ts";

type Listeners = Map<string, Set<() => void>>;

const listenersByStore = new WeakMap<ChatStore, Listeners>();

export function findMessage(state: ChatState, id: string): ChatMessage | undefined {
  const { messageList, log } = state as State;
  // A message that is not in the log yet is the last one.
  const message = messageList.at(log.nodes.get(id)?.messageIndex ?? -1);
  return message?.id === id ? message : undefined;
}

/** A store subscription for each row would run thousands of selectors on each render of a reply. */
export function subscribeToMessage(store: ChatStore, id: string, listener: () => void): () => void {
  const listeners = listenersByStore.get(store) ?? watch(store);
  const own = listeners.get(id) ?? new Set();
  listeners.set(id, own.add(listener));
  return () => {
    own.delete(listener);
    if (own.size === 0) listeners.delete(id);
  };
}

function watch(store: ChatStore): Listeners {
  const listeners: Listeners = new Map();
  listenersByStore.set(store, listeners);
  store.subscribe((state: ChatState, previous: ChatState) => {
    const [after, before] = [(state as State).messageList, (previous as State).messageList];
    if (after === before) return;
    for (const id of new Set(after.differences(before).map((message) => message.id))) {
      listeners.get(id)?.forEach((listener) => listener());
    }
  });
  return listeners;
}

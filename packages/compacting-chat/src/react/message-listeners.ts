import type { ChatState, ChatStore } from "../chat/state.ts";
import type { State } from "../chat/store/store.ts";
import type { ChatMessage } from "../conversation/message.ts";

type Listeners = Map<string, Set<() => void>>;

const listenersByStore = new WeakMap<ChatStore, Listeners>();

export function findMessage(state: ChatState, id: string): ChatMessage | undefined {
  const { messages, log } = state as State;
  // A message that is not in the log yet is the last one.
  const message = messages[log.nodes.get(id)?.messageIndex ?? messages.length - 1];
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
  const notify = (message: ChatMessage | undefined): void =>
    listeners.get(message?.id ?? "")?.forEach((listener) => listener());

  store.subscribe((state: ChatState, previous: ChatState) => {
    const [after, before] = [state as State, previous as State];
    if (after.messages === before.messages) return;
    const end = Math.max(after.messages.length, before.messages.length);
    const start = after.transcript === before.transcript ? Math.max(0, end - 1) : 0;
    for (let index = start; index < end; index++) {
      if (after.messages[index] === before.messages[index]) continue;
      notify(before.messages[index]);
      notify(after.messages[index]);
    }
  });
  return listeners;
}

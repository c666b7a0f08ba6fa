import type { ChatMessage } from "../conversation/message.ts";
import type { ChatState, ChatStore } from "./state.ts";

type Listeners = Map<string, Set<() => void>>;

const listenersByStore = new WeakMap<ChatStore, Listeners>();
const positionsByIds = new WeakMap<string[], Map<string, number>>();

export function findMessage(
  { messages, messageIds }: ChatState,
  id: string,
): ChatMessage | undefined {
  // The streaming reply is the usual question, and needs no index.
  if (messageIds.at(-1) === id) return messages.at(-1);
  let positions = positionsByIds.get(messageIds);
  if (!positions) {
    positions = new Map(messageIds.map((each, position) => [each, position]));
    positionsByIds.set(messageIds, positions);
  }
  return messages[positions.get(id) ?? -1];
}

/** A store subscription for each row would run thousands of selectors on each paint. */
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

  store.subscribe(({ messages }, { messages: before }) => {
    if (messages === before) return;
    // A paint replaces the streaming reply and nothing else, and no other change replaces it.
    const [last, lastBefore] = [messages.at(-1), before.at(-1)];
    if (last?.isStreaming && lastBefore?.isStreaming && last !== lastBefore) return notify(last);
    for (let index = 0; index < Math.max(messages.length, before.length); index++) {
      if (messages[index] === before[index]) continue;
      notify(before[index]);
      notify(messages[index]);
    }
  });
  return listeners;
}

import type { QueryClient } from "@tanstack/react-query";
import { ChatError } from "../protocol/errors.ts";
import { actionsOf } from "./actions.ts";
import type { ChatOptions } from "./options.ts";
import { createSaver } from "./persistence.ts";
import { Session } from "./session.ts";

/** A session, and the hooks that show it with the options that each gave last. */
export interface LiveChat {
  session: Session;
  key: string | undefined;
  hooks: Map<object, ChatOptions>;
}

type Registry = Map<string | undefined, LiveChat>;

const registries = new WeakMap<QueryClient, Registry>();
const withoutClient: Registry = new Map();

/** The live chat with this scope and id. A server render gets a new one and shares nothing. */
export function findChat(client: QueryClient | undefined, options: ChatOptions): LiveChat {
  const { id, scope, storage } = options;
  if (storage && id === undefined) {
    throw new ChatError("misconfigured", "useCompactingChat: `storage` needs an `id`.");
  }
  const isShared = id !== undefined && typeof window !== "undefined";
  const key = isShared ? JSON.stringify([scope, id]) : undefined;
  const known = registryOf(client).get(key);
  if (known) return known;

  const chat = { session: new Session(client, options, actionsOf), key, hooks: new Map() };
  configure(chat, undefined, options);
  register(chat);
  return chat;
}

/** The newest value of each option applies. A hook that leaves one out does not unset another's. */
export function configure(
  { session, hooks }: LiveChat,
  hook: object | undefined,
  options: ChatOptions,
): void {
  if (hook) {
    hooks.delete(hook);
    hooks.set(hook, options);
    const given = [...hooks.values()].flatMap((each) => Object.entries(each));
    session.options = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  }
  const { storage } = session.options;
  if (storage) session.saver ??= createSaver(session, storage);
}

/** Marks a chat as shown. The returned function lets it go once it is idle and saved. */
export function retain(chat: LiveChat, hook: object): () => void {
  const { session, hooks } = chat;
  hooks.set(hook, hooks.get(hook) ?? session.options);
  session.isSuspended = false;
  register(chat);
  session.saver?.open();

  return () => {
    hooks.delete(hook);
    const { saver, store, queryClient } = session;
    // With no storage, memory is the one copy of a chat that has an id.
    if (!saver) return;
    const letGo = (): void => {
      const isBusy = session.turn ?? session.compaction ?? session.reading ?? saver.isUnsaved();
      if (hooks.size === 0 && isBusy) return;
      unsubscribe();
      if (hooks.size > 0) return;
      saver.close();
      const registry = registryOf(queryClient);
      if (registry.get(chat.key) === chat) registry.delete(chat.key);
    };
    // Deferred, since StrictMode mounts again right after it unmounts.
    const unsubscribe = store.subscribe(() => queueMicrotask(letGo));
    queueMicrotask(letGo);
  };
}

/** After a change of user, the old one's chats must not go on with the new one's cookies. */
export function suspendScope(left: LiveChat): void {
  const { queryClient, options } = left.session;
  for (const { session, hooks } of [left, ...registryOf(queryClient).values()]) {
    if (session.options.scope === options.scope && hooks.size === 0) session.isSuspended = true;
  }
}

function register(chat: LiveChat): void {
  const registry = registryOf(chat.session.queryClient);
  if (chat.key !== undefined && !registry.has(chat.key)) registry.set(chat.key, chat);
}

function registryOf(client: QueryClient | undefined): Registry {
  if (!client) return withoutClient;
  if (!registries.has(client)) registries.set(client, new Map());
  return registries.get(client)!;
}

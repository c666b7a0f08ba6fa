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
  /** The options of hooks that have left. A turn that they began still needs them. */
  inherited: ChatOptions;
  /** StrictMode brings a hook straight back, so it has a microtask to return. */
  leaving: Set<object>;
}

interface Registry {
  chats: Map<string | undefined, LiveChat>;
  /** The last user to sign in, and those who were signed in before. */
  scope?: string;
  formerScopes: Set<string | undefined>;
}

const registries = new WeakMap<QueryClient, Registry>();
const withoutClient: Registry = { chats: new Map(), formerScopes: new Set() };

/** The live chat with this scope and id. A server render gets a new one and shares nothing. */
export function findChat(client: QueryClient | undefined, options: ChatOptions): LiveChat {
  const { id, scope, storage } = options;
  if (storage && id === undefined) {
    throw new ChatError("misconfigured", "useCompactingChat: `storage` needs an `id`.");
  }
  const isShared = id !== undefined && typeof window !== "undefined";
  const key = isShared ? JSON.stringify([scope, id]) : undefined;
  const { chats, formerScopes } = registryOf(client);
  const known = chats.get(key);
  if (known) return known;

  const chat = {
    session: new Session(client, options, actionsOf),
    key,
    hooks: new Map(),
    leaving: new Set<object>(),
    inherited: {},
  };
  // After a change of user, the old one's chats must not go on with the new one's cookies.
  chat.session.isSuspended = () => chat.hooks.size === 0 && formerScopes.has(scope);
  configure(chat, undefined, options);
  register(chat);
  return chat;
}

/** The newest value of each option applies. A hook that leaves one out does not unset another's. */
export function configure(
  { session, hooks, inherited }: LiveChat,
  hook: object | undefined,
  options: ChatOptions,
): void {
  if (hook) {
    hooks.delete(hook);
    hooks.set(hook, options);
    const given = [...hooks.values()].flatMap((each) => Object.entries(each));
    const defined = given.filter(([, value]) => value !== undefined);
    session.options = Object.fromEntries([...Object.entries(inherited), ...given, ...defined]);
    session.seed();
  }
  const { storage } = session.options;
  if (storage) session.saver ??= createSaver(session, storage);
}

/** Marks a chat as shown. The returned function lets it go once it is idle and saved. */
export function retain(chat: LiveChat, hook: object): () => void {
  const { session, hooks, leaving } = chat;
  hooks.set(hook, hooks.get(hook) ?? session.options);
  leaving.delete(hook);
  enterScope(chat);
  register(chat);
  session.saver?.open();

  return () => {
    leaving.add(hook);
    queueMicrotask(() => leaving.delete(hook) && release(chat, hook));
  };
}

function release(chat: LiveChat, hook: object): void {
  const { session, hooks } = chat;
  chat.inherited = { ...chat.inherited, ...hooks.get(hook) };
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
    const { chats } = registryOf(queryClient);
    if (chats.get(chat.key) === chat) chats.delete(chat.key);
  };
  const unsubscribe = store.subscribe(() => queueMicrotask(letGo));
  letGo();
}

export function leaveScope({ session }: LiveChat): void {
  registryOf(session.queryClient).formerScopes.add(session.options.scope);
}

function enterScope({ session }: LiveChat): void {
  const registry = registryOf(session.queryClient);
  const { scope } = session.options;
  // A chat with no scope, such as a help widget, says nothing about who is signed in.
  if (scope !== undefined && registry.scope !== undefined)
    registry.formerScopes.add(registry.scope);
  registry.scope = scope ?? registry.scope;
  registry.formerScopes.delete(scope);
}

function register(chat: LiveChat): void {
  const { chats } = registryOf(chat.session.queryClient);
  if (chat.key !== undefined && !chats.has(chat.key)) chats.set(chat.key, chat);
}

function registryOf(client: QueryClient | undefined): Registry {
  if (!client) return withoutClient;
  if (!registries.has(client))
    registries.set(client, { chats: new Map(), formerScopes: new Set() });
  return registries.get(client)!;
}

import type { QueryClient } from "@tanstack/react-query";
import { createLiveChat, type LiveChat } from "../chat/live-chat.ts";
import type { ChatOptions } from "../chat/options.ts";
import { nameOf } from "../conversation/records.ts";

/** A chat that hooks share. Each hook is known by an object of its own. */
export interface SharedChat {
  chat: LiveChat;
  /** Takes a hook's newest options. It changes no state, so an insertion effect may call it. */
  setOptions: (hook: object, options: ChatOptions) => void;
  /** Marks the chat as shown. The returned function lets it go once it is idle and saved. */
  retain: (hook: object) => () => void;
  /** Called when a hook that showed this chat is given another scope. */
  leaveScope: () => void;
}

interface Registry {
  chats: Map<string, SharedChat>;
  /** The last user to sign in, and those who were signed in before. */
  scope?: string;
  formerScopes: Set<string | undefined>;
}

const registries = new WeakMap<QueryClient, Registry>();
const withoutClient: Registry = { chats: new Map(), formerScopes: new Set() };

/** The chat with this scope and id. A server render gets a new one and shares nothing. */
export function findChat(queryClient: QueryClient | undefined, options: ChatOptions): SharedChat {
  const id = nameOf(options.id);
  const isShared = id !== undefined && typeof window !== "undefined";
  const key = isShared ? JSON.stringify([options.scope, id]) : undefined;
  const registry = registryOf(queryClient);
  const known = key === undefined ? undefined : registry.chats.get(key);
  return known ?? createSharedChat(registry, key, queryClient, options);
}

function createSharedChat(
  registry: Registry,
  key: string | undefined,
  queryClient: QueryClient | undefined,
  initialOptions: ChatOptions,
): SharedChat {
  const { scope } = initialOptions;
  const hooks = new Map<object, ChatOptions>();
  /** StrictMode brings a hook straight back, so it has a microtask to return. */
  const leaving = new Set<object>();
  /** The options of hooks that have left. A turn that they began still needs them. */
  let inherited: ChatOptions = {};
  let options = initialOptions;

  const chat = createLiveChat({
    getOptions: () => options,
    queryClient,
    // After a change of user, the old one's chats must not go on with the new one's cookies.
    isSuspended: () => hooks.size === 0 && registry.formerScopes.has(scope),
  });

  function register(): void {
    if (key !== undefined && !registry.chats.has(key)) registry.chats.set(key, shared);
  }

  function release(hook: object): void {
    inherited = { ...inherited, ...hooks.get(hook) };
    hooks.delete(hook);
    if (hooks.size === 0) void letGoWhenIdle();
  }

  async function letGoWhenIdle(): Promise<void> {
    await chat.whenIdle();
    if (hooks.size > 0) return;
    chat.close();
    // With no storage, memory is the one copy of a chat that has an id.
    if (chat.hasStorage() && registry.chats.get(key!) === shared) registry.chats.delete(key!);
  }

  const shared: SharedChat = {
    chat,
    setOptions(hook, newest) {
      hooks.delete(hook);
      hooks.set(hook, newest);
      options = poolOptions(inherited, [...hooks.values()]);
    },
    retain(hook) {
      hooks.set(hook, hooks.get(hook) ?? options);
      leaving.delete(hook);
      enterScope(registry, scope);
      register();
      chat.open();
      return () => {
        leaving.add(hook);
        queueMicrotask(() => leaving.delete(hook) && release(hook));
      };
    },
    leaveScope: () => void registry.formerScopes.add(scope),
  };
  register();
  return shared;
}

/** The newest value of each option applies. A hook that leaves one out does not unset another's. */
function poolOptions(inherited: ChatOptions, ofHooks: ChatOptions[]): ChatOptions {
  const given = ofHooks.flatMap((options) => Object.entries(options));
  const defined = given.filter(([, value]) => value !== undefined);
  return Object.fromEntries([...Object.entries(inherited), ...given, ...defined]);
}

function enterScope(registry: Registry, scope: string | undefined): void {
  // A chat with no scope, such as a help widget, says nothing about who is signed in.
  if (scope !== undefined && registry.scope !== undefined) {
    registry.formerScopes.add(registry.scope);
  }
  registry.scope = scope ?? registry.scope;
  registry.formerScopes.delete(scope);
}

function registryOf(client: QueryClient | undefined): Registry {
  if (!client) return withoutClient;
  const registry = registries.get(client) ?? { chats: new Map(), formerScopes: new Set() };
  registries.set(client, registry);
  return registry;
}

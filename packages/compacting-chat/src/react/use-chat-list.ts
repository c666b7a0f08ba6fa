"use client";

import {
  QueryClient,
  QueryClientContext,
  useInfiniteQuery,
  useMutation,
} from "@tanstack/react-query";
import { useContext, useEffect, useMemo, useState } from "react";
import { type ChatInfo, DEFAULT_LIST_LIMIT } from "../conversation/chat-list.ts";
import { ChatError, messageOf } from "../protocol/errors.ts";
import { listChannelName, openChannel } from "../storage/tabs.ts";
import type { ChatDirectory, ChatStorage } from "../storage/types.ts";

export interface ChatListOptions {
  /** `indexedDbStorage()` or `serverStorage()`: the one that the chats are saved in. */
  storage: ChatDirectory & Pick<ChatStorage, "name" | "delete">;
  /** The same as the chats have. */
  scope?: string;
  /** Lists only the chats whose title, or one of whose messages, holds all of these words. */
  search?: string;
}

export interface ChatListResult {
  /** The most recently updated come first. */
  chats: ChatInfo[];
  /** There is no list to show yet. While a search runs, the list before it stays. */
  isLoading: boolean;
  /** Why the last rename or deletion failed, or else why the list could not be loaded. */
  error: ChatError | undefined;
  hasMore: boolean;
  loadMore: () => Promise<void>;
  /** Loads the list again, and clears `error` if that works. */
  refresh: () => Promise<void>;
  /** Resolves to whether it worked. */
  rename: (id: string, title: string) => Promise<boolean>;
  /** Deletes a chat. Resolves to whether it worked. */
  remove: (id: string) => Promise<boolean>;
}

interface Page {
  chats: ChatInfo[];
  /** The chat that the next page comes after. */
  next?: ChatInfo;
}

/** The saved chats of a scope. It follows changes in this browser, and others when it gets the focus. */
export function useChatList({ storage, scope, search = "" }: ChatListOptions): ChatListResult {
  const client = useClient();
  const { name } = storage;
  const words = search.trim();
  const listKey = useMemo(
    () => ["compacting-chat", { list: name ?? null, scope: scope ?? null }],
    [name, scope],
  );

  const list = useInfiniteQuery(
    {
      queryKey: [...listKey, words],
      queryFn: ({ pageParam: after }) => readPage({ storage, scope, search: words }, after),
      initialPageParam: undefined as ChatInfo | undefined,
      getNextPageParam: (page) => page.next,
      // Another user's list is no stand-in for this one.
      placeholderData: (pages, query) => (isListOf(query?.queryKey, listKey) ? pages : undefined),
      // Each is set so that no default of the app pauses the list, or leaves it out of date.
      networkMode: "always",
      staleTime: 0,
      refetchOnMount: true,
      refetchOnWindowFocus: true,
      refetchOnReconnect: true,
      retry: false,
      throwOnError: false,
    },
    client,
  );

  useEffect(() => {
    const channel = openChannel(listChannelName(name), () => void reload(client, listKey));
    return () => channel.close();
  }, [client, name, listKey]);

  const change = useMutation(
    {
      mutationKey: listKey,
      mutationFn: (work: () => Promise<void>) => work(),
      networkMode: "always",
      retry: false,
      throwOnError: false,
    },
    client,
  );
  const attempt = (work: () => Promise<void>): Promise<boolean> =>
    change.mutateAsync(work).then(
      () => true,
      () => false,
    );

  const { data } = list;
  const failure = change.error ?? list.error;
  return {
    chats: useMemo(() => data?.pages.flatMap((page) => page.chats) ?? [], [data]),
    isLoading: list.isPending,
    error: useMemo(() => (failure ? asChatError(failure) : undefined), [failure]),
    hasMore: list.hasNextPage,
    async loadMore() {
      await list.fetchNextPage({ cancelRefetch: false });
    },
    async refresh() {
      change.reset();
      await reload(client, listKey);
    },
    rename: (id, title) =>
      attempt(async () => {
        await storage.rename({ id, scope }, title);
        // A field that closes now shows the new title, and not the old one first.
        await reload(client, listKey);
      }),
    remove: (id) => attempt(() => storage.delete({ id, scope })),
  };
}

/** The app's client, or one of this hook's own. */
function useClient(): QueryClient {
  const [own] = useState(() => new QueryClient());
  const client = useContext(QueryClientContext) ?? own;
  useEffect(() => {
    client.mount();
    return () => client.unmount();
  }, [client]);
  return client;
}

async function readPage(
  { storage, scope, search }: ChatListOptions,
  after: ChatInfo | undefined,
): Promise<Page> {
  if (search) return { chats: await storage.search(search, scope) };
  // One more than a page, which tells whether there is another.
  const found = await storage.list(scope, { after, limit: DEFAULT_LIST_LIMIT + 1 });
  const chats = found.slice(0, DEFAULT_LIST_LIMIT);
  return { chats, next: found.length > chats.length ? chats.at(-1) : undefined };
}

async function reload(client: QueryClient, queryKey: unknown[]): Promise<void> {
  // A first load that is under way would be kept, though it may have missed the change.
  await client.cancelQueries({ queryKey });
  await client.invalidateQueries({ queryKey });
}

function isListOf(queryKey: readonly unknown[] | undefined, listKey: unknown[]): boolean {
  return JSON.stringify(queryKey?.slice(0, listKey.length)) === JSON.stringify(listKey);
}

function asChatError(error: Error): ChatError {
  if (error instanceof ChatError) return error;
  return new ChatError("storage-failed", messageOf(error), {}, error);
}

import type { ChatInfo, ChatListPage } from "../conversation/chat-list.ts";
import type { ChatRecord } from "../conversation/records.ts";
import type { Block, Usage } from "../protocol/wire.ts";

export interface ChatKey {
  id: string;
  scope?: string;
}

/** Consecutive records of a chat, in the order in which they were stored. */
export interface RecordPage {
  records: unknown[];
  /** Pass it as `after` to get what is stored later. It is ignored on an older page. */
  cursor: string;
  /** Set if there are records before this page. */
  older?: {
    /** Pass it as `before`. */
    cursor: string;
    /** The sum of their `usage` fields. */
    usage: Usage;
  };
  /** The chat that `after` belongs to was deleted since. */
  wasDeleted?: boolean;
}

/** The two kinds of work that one page at a time may do in a chat. */
export type LockName = "turn" | "summary";

/** An append-only log for each chat. Records may come back in any order, and more than once. */
export interface ChatStorage {
  /** Tells apart two storages on one origin that hold the same chat ids. */
  name?: string;
  /** It is in this browser and goes by `scope`, so no other device can write to it. */
  isLocal?: boolean;
  /** Every record of the chat. */
  load(chat: ChatKey): Promise<unknown[]>;
  /**
   * `cursor` is the last one that `read` gave. If the chat was deleted since, throw a `ChatError`
   * with the code `chat-deleted`, and store nothing.
   */
  append(chat: ChatKey, records: ChatRecord[], cursor?: string): Promise<void>;
  delete(chat: ChatKey): Promise<void>;
  /**
   * Used in place of `load`, so that catching up reads what is new and no more. With `after`,
   * return all that was stored since. With neither option, return the whole chat, or its newest
   * page together with the messages that are still queued. With `before`, return the page before.
   */
  read?(chat: ChatKey, from: { after?: string; before?: string }): Promise<RecordPage>;
  /** Set by `serverStorage`: the chat route holds the chat. */
  route?: RouteStorage;
}

/** A lock that the route holds for a page. It runs out if the page cannot renew it. */
export interface Lease {
  release: () => void;
  /** Whether another device may have had the lock since this page took it. */
  hasLapsed: () => boolean;
  /** Waits until this page has it again. */
  regain: (signal: AbortSignal) => Promise<void>;
}

/** What the chat route can do for a chat that is in its database. */
export interface RouteStorage {
  /** Waits until no other device holds the lock. Calls `onWait` if it has to wait. */
  lock(
    chat: ChatKey,
    name: LockName,
    options: { signal: AbortSignal; onWait: () => void },
  ): Promise<Lease>;
  /**
   * Reports what is stored after `getCursor()`, and the `draft` records of replies that are
   * streaming, until `signal` aborts. It reconnects by itself.
   */
  watch(
    chat: ChatKey,
    options: { signal: AbortSignal; getCursor: () => string; onPage: (page: RecordPage) => void },
  ): void;
  /** The block with its bytes, given one whose `source.type` is `"stored"`. */
  loadFile(chat: ChatKey, block: Block): Promise<Block>;
}

/** What both built-in storages know about all of a user's chats. */
export interface ChatDirectory {
  /** The most recently updated come first. With no `page`, all of them. */
  list(scope?: string, page?: ChatListPage): Promise<ChatInfo[]>;
  /** The chats whose title, or one of whose messages, holds every word of the query. */
  search(query: string, scope?: string): Promise<ChatInfo[]>;
  rename(chat: ChatKey, title: string): Promise<void>;
}

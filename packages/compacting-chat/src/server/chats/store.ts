import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { ChatMessage } from "../../conversation/message.ts";
import type { ChatRecord, ReplyRun, SummaryRun } from "../../conversation/records.ts";
import type { Inventory, StoredPage } from "../../protocol/stored-chat.ts";
import type { InlineSource, StoredSource } from "../../protocol/stored-file.ts";
import type { ModelRequest, ToolOutcome } from "../../protocol/wire.ts";
import type { ChatInfo, ChatListPage } from "../../conversation/chat-list.ts";
import type { Runs } from "../runs/run.ts";

/** What `sqliteDatabase` and `postgresDatabase` return. It checks nobody's rights: you do. */
export interface ChatDatabase {
  /** The messages of the branch that was last in view, files included. Empty for an unknown chat. */
  readChat(chat: { userId: string | number; chatId: string }): Promise<ChatMessage[]>;
  /** The most recently updated come first. */
  listChats(query: { userId: string | number } & ChatListPage): Promise<ChatInfo[]>;
  /** Deletes all of the user's chats. */
  deleteUser(userId: string | number): Promise<void>;
  /** Closes a SQLite file. A Postgres pool is yours to end. */
  close(): Promise<void>;
  /** For `createChatHandler` alone. It may change in any release. */
  readonly internal: ChatStore;
}

/** What the route needs of a database. */
export interface ChatStore {
  runs: Runs;
  list(userId: string, page: ChatListPage): Promise<ChatInfo[]>;
  search(userId: string, query: string): Promise<ChatInfo[]>;
  open(chat: { userId: string; chatId: string }): Promise<StoredChat>;
}

/** One chat of one user, which need not exist yet. */
export interface StoredChat {
  read(from: { after?: string; before?: string }): Promise<StoredPage>;
  missing(offer: Inventory): Promise<Inventory>;
  /** Resolves to the files that the records held, in order. */
  append(records: ChatRecord[], cursor: string | undefined): Promise<StoredSource[]>;
  file(id: string): Promise<InlineSource | undefined>;
  lock(name: string, holder: string): Promise<boolean>;
  unlock(name: string, holder: string): Promise<void>;
  watch(cursor: string): ChatWatcher;
  rename(title: string): Promise<void>;
  delete(): Promise<void>;
  findRequest(kind: StoredRequest["kind"], runId: string): Promise<StoredRequest | undefined>;
  /** `admit` is told the size of the request before its files are read, and may throw. */
  deriveRequest(stored: StoredRequest, admit: (bytes: number) => void): Promise<ModelRequest>;
  /** Answers a call of one of recall's tools that a reply of this chat made. */
  recall(use: BetaToolUseBlock, signal: AbortSignal): Promise<ToolOutcome>;
}

/** Waits a moment, and resolves to what the chat has gained, if anything. */
export type ChatWatcher = (signal: AbortSignal) => Promise<StoredPage | undefined>;

/** A model call that the browser recorded in the chat, and the life of the chat that it is for. */
export type StoredRequest = { life: number } & (
  | { kind: "reply"; run: ReplyRun }
  | { kind: "summary"; run: SummaryRun }
);

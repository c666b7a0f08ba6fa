import * as v from "valibot";
import { textsOf } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import type { ChatRecord, RecordOf } from "./records.ts";
import { fold } from "./search/fold.ts";
import { phrasesOf } from "./search/query.ts";

export const DEFAULT_LIST_LIMIT = 50;
const MAX_TITLE_LENGTH = 200;
const MAX_SEARCH_WORDS = 16;

export const titleSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("is empty"),
  v.maxLength(MAX_TITLE_LENGTH, `is over ${MAX_TITLE_LENGTH} characters`),
);

/** A chat that has a question. Times are milliseconds since the epoch. */
export interface ChatInfo {
  id: string;
  /** The first question, until the chat is renamed. */
  title: string;
  createdAt: number;
  /** When a message was last added. */
  updatedAt: number;
}

export interface ChatListPage {
  /** Default: 50. */
  limit?: number;
  /** The last chat of the page before. */
  after?: Pick<ChatInfo, "id" | "updatedAt">;
}

/** The question's words, or else the name of its file. */
export function titleOf(question: Block[]): string {
  const names = question.map((block) => (block.type === "document" ? block.title : undefined));
  const title =
    textsOf(question).join(" ").trim() || names.find((name) => typeof name === "string") || "";
  return title.replace(/\s+/g, " ").slice(0, MAX_TITLE_LENGTH).toWellFormed();
}

/** What a search of the list looks through, for one message. */
export function searchTextOf({ kind, content }: RecordOf<"user" | "reply">): string {
  // A cited passage is a text block of its own in mid-sentence.
  const joinsNext = (index: number): boolean =>
    kind === "reply" && content[index + 1]?.type === "text";
  const texts = content.map((block, index) =>
    block.type === "text" ? block.text + (joinsNext(index) ? "" : " ") : "",
  );
  return fold(texts.join("").trimEnd());
}

/** A title or a message has to hold all of these. */
export function searchWordsOf(query: string): string[] {
  return phrasesOf(query).slice(0, MAX_SEARCH_WORDS);
}

export function isMessageRecord(record: ChatRecord): record is RecordOf<"user" | "reply"> {
  return record.kind === "user" || record.kind === "reply";
}

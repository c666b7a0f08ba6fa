import type { ChatRecord, Mark, Question } from "./record-schema.ts";

export type {
  ChatRecord,
  LeftOutFile,
  LeftOutReason,
  Mark,
  Question,
  SummaryRange,
  SummaryRun,
} from "./record-schema.ts";

/** It rises when a stored field changes its meaning. New kinds and optional fields keep it. */
export const FORMAT_VERSION = 1;
export const EXPORT_FORMAT = "compacting-chat";

export type RecordOf<Kind extends ChatRecord["kind"]> = Extract<ChatRecord, { kind: Kind }>;

export type UserNode = RecordOf<"user">;
export type ReplyNode = RecordOf<"reply">;
export type ResultNode = RecordOf<"result">;
export type ReplyRun = RecordOf<"run">;
export type Retrieval = RecordOf<"retrieved">;
export type Summary = RecordOf<"summary">;

/**
 * The records that form the tree. Tool results and operator messages are nodes like any other, so
 * that two writers who answer one call make two branches, and a cut is always just an id.
 */
export type NodeRecord = RecordOf<"user" | "reply" | "result" | "operator" | "setup">;

/** A record as its writer states it, before it gets its time, and an id if it has none. */
export type NewRecord<T extends ChatRecord = ChatRecord> = T extends unknown
  ? Omit<T, "v" | "id" | "at"> & { id?: string; at?: number }
  : never;

export const NODE_KINDS = ["user", "reply", "result", "operator", "setup"];

export function isNode(record: { kind: string }): record is NodeRecord {
  return NODE_KINDS.includes(record.kind);
}

/** Facts that two writers may both record get the same id from both. */
export function factId(kind: string, targetId: string): string {
  return `${kind}:${targetId}`;
}

export function markOf(kind: Mark["kind"], targetId: string): NewRecord<Mark> & { id: string } {
  return { kind, id: factId(kind, targetId), targetId };
}

/** The part of a queued or a sent message that the person gave. */
export function questionOf({ content, hiddenContext, metadata }: Question): Question {
  return { content, hiddenContext, metadata } satisfies Record<keyof Question, unknown>;
}

/** An id or a setup as a record holds it. Apps pass numbers and null, which would not load again. */
export function nameOf(value: string | number | null | undefined): string | undefined {
  return value?.toString();
}

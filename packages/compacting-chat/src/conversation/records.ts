import type { Block, CallPlan, SealedSummary, ToolOutcome, Usage } from "../protocol/wire.ts";

export const FORMAT_VERSION = 1;
export const EXPORT_FORMAT = "compacting-chat";

interface Stamp {
  v: typeof FORMAT_VERSION;
  id: string;
  /** Milliseconds since the epoch, and greater than that of every record its writer knew. */
  at: number;
}

interface Placed extends Stamp {
  parentId?: string;
  setup?: string;
}

export interface UserNode extends Placed {
  kind: "user";
  content: Block[];
}

export interface ReplyNode extends Placed {
  kind: "reply";
  /** All that was shown. */
  content: Block[];
  /** Positions in `content` that are never sent. */
  omit?: number[];
  stopReason?: string;
  /** The summary that its request carried. Its thinking and its size are bound to that. */
  summaryId?: string;
  fingerprint?: string;
  contextTokens?: number;
  usage?: Usage;
  calls?: CallPlan[];
  resume?: string;
}

export interface ResultNode extends Placed, ToolOutcome {
  kind: "result";
  callId: string;
  denied?: boolean;
}

/** A sealed system message. It is stored with the reply that followed it. */
export interface OperatorNode extends Placed {
  kind: "operator";
  seal: string;
}

export interface SetupNode extends Placed {
  kind: "setup";
}

/**
 * Tool results and operator messages are nodes like any other, so that two writers who answer one
 * call make two branches, and a cut is always just an id.
 */
export type Node = UserNode | ReplyNode | ResultNode | OperatorNode | SetupNode;

/** What a compaction set out to summarise. */
export interface Ticket {
  /** The last node covered. */
  throughId: string;
  at: number;
  setup?: string;
  /** The summary folded in, and whether thinking from before that one survived its cut. */
  foldedId?: string;
  foldedKeepsThinking?: boolean;
}

export interface Summary extends Stamp, SealedSummary {
  kind: "summary";
  ticket: Ticket;
}

export type LeftOutReason =
  | "too-large"
  | "refused"
  | "rejected"
  | "rejected-file"
  | "lost-seal"
  | "damaged-thinking"
  | "unfinished";

export interface LeftOut extends Stamp {
  kind: "left-out";
  /** A node or a summary. */
  targetId: string;
  reason: LeftOutReason;
}

export interface Queued extends Stamp {
  kind: "queued";
  messageId: string;
  content: Block[];
}

/** A fact about a message or a tool call. `dropped` names a block, as `messageId.blockIndex`. */
export interface Mark extends Stamp {
  kind: "unqueued" | "started" | "dropped" | "shown" | "ended";
  targetId: string;
}

export interface Billed extends Stamp {
  kind: "billed";
  usage: Usage;
}

export interface Compacting extends Stamp {
  kind: "compacting";
  running: boolean;
  keepTurns?: number;
}

/** One entry of a chat's append-only log. Storage treats it as JSON with an `id`. */
export type ChatRecord = Node | Summary | LeftOut | Queued | Mark | Billed | Compacting;

/** A record as its writer states it, before the store stamps it and places it in the tree. */
export type Unstamped<T extends ChatRecord = ChatRecord> = T extends unknown
  ? Omit<T, "v" | "id" | "at"> & { id?: string }
  : never;

/** An id or a setup as a record holds it. Apps pass numbers and null, which would not load again. */
export function nameOf(value: string | number | null | undefined): string | undefined {
  return value?.toString();
}

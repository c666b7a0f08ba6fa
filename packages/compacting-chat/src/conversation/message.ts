import type { Block, ToolOutcome, Usage } from "../protocol/wire.ts";
import type { LeftOutFile, LeftOutReason } from "./records.ts";

/** Augment it with `metadata`, `toolProgress` or `output` to give those values a type in your app. */
export interface Register {}

export type Metadata = Register extends { metadata: infer Value } ? Value : unknown;
export type ToolProgress = Register extends { toolProgress: infer Value } ? Value : unknown;
export type Output = Register extends { output: infer Value } ? Unfinished<Value> : unknown;

/** A value that is still arriving may lack any of its fields. */
type Unfinished<T> = T extends (infer Item)[]
  ? Unfinished<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Unfinished<T[Key]> }
    : T;

export interface LeftOut {
  reason: LeftOutReason;
  /** With `rejected-file`: which files, where that is known. The others are still sent. */
  files?: LeftOutFile[];
}

export interface ToolResult extends ToolOutcome {
  /** The person denied the call. */
  denied?: boolean;
  leftOut?: LeftOut;
}

export type ToolCallStatus =
  /** The model is still writing its input. */
  | "streaming"
  /** It has not started, and needs nothing from the person. */
  | "pending"
  | "needs-approval"
  | "needs-input"
  | "running"
  | "done"
  | "failed"
  | "denied"
  /** It never ran, and will not. */
  | "cancelled"
  /** It began, and may or may not have done its work. */
  | "unknown";

export interface ToolCallState {
  status: ToolCallStatus;
  /** What the tool last reported, while it runs. */
  progress?: ToolProgress;
}

/** A message of the transcript. Each model call of a tool loop is one assistant message. */
export interface ChatMessage {
  id: string;
  role: "user" | "assistant";
  /** The API's own blocks. While a tool call streams, its `input` is what has arrived so far. */
  content: Block[];
  /** This message and its alternatives (edits, regenerations), oldest to newest. */
  siblingIds: string[];
  /** Milliseconds since the epoch. An initial message has one only if it was given one. */
  createdAt?: number;
  /** The app's own data about the message. The model never gets it. */
  metadata?: Metadata;
  /** The model that was asked for this reply. */
  model?: string;
  /** The text of this reply came from the browser, not from the model. */
  edited?: boolean;
  /** Under the route's output format: the parsed text, or as much of it as has arrived. */
  output?: Output;
  isStreaming?: boolean;
  /** The API's stop reason, or `"stopped"` or `"error"` for a reply that was broken off. */
  stopReason?: string;
  /** Where each of its tool calls stands, by call id. */
  toolCalls?: Record<string, ToolCallState>;
  /** By call id. Anthropic's own tools have their results in `content`. */
  toolResults?: Record<string, ToolResult>;
  /** The model no longer gets this message, or the part of it that the reason names. */
  leftOut?: LeftOut;
  /** Its thinking blocks that the API dropped or skipped, with the API's reason. */
  droppedThinking?: { blockIndex: number; reason: string; cause?: string }[];
  /** Its files are covered by a summary, so the model no longer sees them. */
  filesSummarized?: boolean;
  usage?: Usage;
}

export interface QueuedMessage {
  id: string;
  content: Block[];
  hiddenContext?: string;
  metadata?: Metadata;
}

/** A tool call that waits for the person: for their approval, or for their answer. */
export interface Approval {
  /** The call's id. */
  id: string;
  messageId: string;
  name: string;
  input: unknown;
}

/** A `ChatMessage` is one too, and brings its tool results along. */
export interface InitialMessage extends Pick<
  ChatMessage,
  "createdAt" | "metadata" | "model" | "stopReason" | "toolCalls" | "toolResults"
> {
  id?: string;
  role: "user" | "assistant";
  content: string | Block[];
}

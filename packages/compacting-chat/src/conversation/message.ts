import type { Block, ToolOutcome, Usage } from "../protocol/wire.ts";
import type { LeftOutReason } from "./records.ts";

export interface ToolResult extends ToolOutcome {
  /** The person denied the call. */
  denied?: boolean;
  leftOut?: { reason: LeftOutReason };
}

/** A message of the transcript. Each model call of a tool loop is one assistant message. */
export interface ChatMessage {
  id: string;
  role: "user" | "assistant";
  /** The API's own blocks. While a tool call streams, its `input` is what has arrived so far. */
  content: Block[];
  /** This message and its alternatives (edits, regenerations), oldest to newest. */
  siblingIds: string[];
  isStreaming?: boolean;
  /** The API's stop reason, or `"stopped"` or `"error"` for a reply that was broken off. */
  stopReason?: string;
  /** By call id. A call that ended unanswered with no entry here never ran. */
  toolResults?: Record<string, ToolResult>;
  /** The model no longer gets this message, or the part of it that the reason names. */
  leftOut?: { reason: LeftOutReason };
  /** Its files are covered by a summary, so the model no longer sees them. */
  filesSummarized?: boolean;
  usage?: Usage;
}

export interface QueuedMessage {
  id: string;
  content: Block[];
}

/** A tool call that waits for the person. */
export interface Approval {
  /** The call's id. */
  id: string;
  messageId: string;
  name: string;
  input: unknown;
}

export interface InitialMessage {
  id?: string;
  role: "user" | "assistant";
  content: string | Block[];
  /** The app's own data about the message. The model never gets it. */
  metadata?: unknown;
}

import type {
  BetaContentBlock,
  BetaContentBlockParam,
  BetaToolResultBlockParam,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { ErrorBody } from "./errors.ts";

/** A content block of the Messages API, as the API wrote it or as it will be sent. */
export type Block = BetaContentBlock | BetaContentBlockParam;
export type ToolResultContent = NonNullable<BetaToolResultBlockParam["content"]>;

/** The content of a `summary` or `operator` message is a seal that the route made. */
export type WireMessage =
  | { role: "user" | "assistant"; content: Block[] }
  | { role: "summary" | "operator"; content: string };

export interface ModelRequest {
  kind: "reply" | "summary";
  messages: WireMessage[];
  /** The fingerprint that replies were made with, from each index in `messages` onwards. */
  madeWith?: [index: number, fingerprint: string][];
  /** Dropped thinking that needs no second report, as `message.block` positions. */
  reported?: string[];
  /** The `resume` seal of the reply that this request continues. */
  resume?: string;
  /** The last attempt ran out of output tokens. */
  moreRoom?: boolean;
  /** The last attempt at a summary called a tool instead. */
  noTools?: boolean;
  /** How often the browser paints. Deltas need not arrive faster. */
  throttle?: number;
}

export interface ToolRequest {
  kind: "tool";
  seal: string;
  approved: boolean;
}

export interface RequestScope {
  chatId: string;
  setup?: string;
  body?: Record<string, unknown>;
}

/** Tokens billed. `inputTokens` excludes those read from or written to the cache. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

export interface RouteInfo {
  window: number;
  maxBytes: number;
  /** An estimate of the system prompt and the tool definitions. */
  setupTokens: number;
  /** Whether a reply may come with an operator message before it. */
  hasOperator: boolean;
}

export interface DroppedThinking {
  messageIndex: number;
  blockIndex: number;
  /** The API's reason, such as `prefix_binding_mismatch`. */
  reason: string;
  /** In words, where it is known: "the system prompt changed". */
  cause?: string;
}

/** How a tool call is to be answered. One with a seal runs on the server. */
export interface CallPlan {
  id: string;
  seal?: string;
  needsApproval?: boolean;
}

export interface SealedSummary {
  seal: string;
  tokens: number;
  /** Present when the route reveals summaries. */
  text?: string;
}

export interface ToolOutcome {
  content: ToolResultContent;
  isError?: boolean;
}

export interface EndEvent {
  type: "end";
  stopReason: string;
  /** The size of the prompt and the reply together. */
  contextTokens: number;
  calls?: CallPlan[];
  /** A seal that lets the next request go on with Anthropic's own tools. */
  resume?: string;
  summary?: SealedSummary;
}

/** A response is a stream of these. It is complete after `end`, `outcome` or `error`. */
export type RouteEvent =
  | { type: "accepted"; route: RouteInfo; fingerprint: string; operator?: string }
  | { type: "usage"; usage: Usage }
  | { type: "dropped"; drops: DroppedThinking[] }
  | { type: "open"; block: Block }
  /** More text, thinking or tool input JSON for the open block. For painting, never stored. */
  | { type: "delta"; text: string }
  | { type: "close"; block: Block; incomplete?: boolean }
  | EndEvent
  | ({ type: "outcome" } & ToolOutcome)
  | { type: "error"; error: ErrorBody };

export const DEFAULT_THROTTLE_MS = 48;
export const HEARTBEAT_MS = 10_000;

import type {
  BetaContentBlock,
  BetaContentBlockParam,
  BetaToolResultBlockParam,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { ErrorBody, StopDetails } from "./errors.ts";

/** A content block of the Messages API, as the API wrote it or as it will be sent. */
export type Block = BetaContentBlock | BetaContentBlockParam;
export type ToolResultContent = NonNullable<BetaToolResultBlockParam["content"]>;

/** The content of a `summary` or `operator` message is a seal that the route made. */
export type WireMessage =
  /** `retrieved` seals the blocks that the route adds to a question. */
  | { role: "user"; content: Block[]; retrieved?: string }
  | { role: "assistant"; content: Block[] }
  | { role: "summary" | "operator"; content: string };

export interface ModelRequest {
  kind: "reply" | "summary";
  /** Made by the browser. Posting a known id joins that run. */
  runId?: string;
  messages: WireMessage[];
  /** The fingerprint that replies were made with, from each index in `messages` onwards. */
  madeWith?: [index: number, fingerprint: string][];
  /** The last message is a question that nothing was retrieved for yet. */
  newQuestion?: { hasHiddenContext: boolean };
  /** The `resume` seal of the reply that this request continues. */
  resume?: string;
  /** The `container` seal of the last reply that ran to its end. */
  container?: string;
  /** The last attempt ran out of output tokens. */
  moreRoom?: boolean;
  /** The last attempt at a summary called a tool instead. */
  noTools?: boolean;
  /** How often the browser paints. Deltas need not arrive faster. */
  throttle?: number;
}

/** A model call whose messages the route derives from its database. */
export interface StoredModelRequest extends Pick<
  ModelRequest,
  "kind" | "moreRoom" | "noTools" | "throttle"
> {
  runId: string;
}

/** The id of its run is the id of the sealed call. */
export interface ToolRequest {
  kind: "tool";
  seal: string;
  approved: boolean;
}

/** Neither starts a run. */
export interface RunRequest {
  kind: "rejoin" | "cancel";
  runId: string;
  throttle?: number;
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
  /** Set when a call was cut off before the API counted it, so that part of this is estimated. */
  isEstimate?: true;
}

export interface RouteInfo {
  window: number;
  maxBytes: number;
  /** An estimate of the system prompt and the tool definitions. */
  setupTokens: number;
  /** Whether a reply may bring an operator message or retrieved blocks, which go before it. */
  hasOperator: boolean;
}

export interface DroppedThinking {
  messageIndex: number;
  blockIndex: number;
  /** Names the block for a page that did not make the request. See `thinkingKey`. */
  key?: string;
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
  /** A call of one of recall's tools, which the library answers. */
  isRecall?: boolean;
}

export interface SealedSummary {
  seal: string;
  tokens: number;
  /** Present when the route reveals summaries. */
  text?: string;
}

/** What the route's `retrieve` gave for a question. With no seal, it found nothing. */
export interface Retrieved {
  seal?: string;
  tokens: number;
}

export interface ToolOutcome {
  content: ToolResultContent;
  isError?: boolean;
  /** The call began, and nobody knows how it ended. */
  isUnknown?: boolean;
  /** For the page. The model never gets it. */
  data?: unknown;
}

export interface AcceptedEvent {
  type: "accepted";
  route: RouteInfo;
  fingerprint: string;
  /** The sealed system message that the route put before this reply. */
  operator?: string;
  model?: string;
  /** The reply's text will be JSON. */
  hasOutputFormat?: boolean;
}

/** Whether a reply's text fits the route's output format. */
export type OutputCheck = "valid" | "invalid";

export interface EndEvent {
  type: "end";
  stopReason: string;
  stopDetails?: StopDetails;
  /** The size of the prompt and the reply together. */
  contextTokens: number;
  calls?: CallPlan[];
  output?: OutputCheck;
  /** A seal that lets the next request go on with Anthropic's own tools. */
  resume?: string;
  /** A seal that lets later requests use the container that code ran in. */
  container?: string;
  summary?: SealedSummary;
}

export interface OutcomeEvent extends ToolOutcome {
  type: "outcome";
}

/** A run that was cancelled ends with the code `stopped`, and one that died with `interrupted`. */
export interface FailureEvent {
  type: "error";
  error: ErrorBody;
}

export type FinalEvent = EndEvent | OutcomeEvent | FailureEvent;

/** What a run produces. See `applyEvent` for what each means. */
export type RouteEvent =
  | AcceptedEvent
  | { type: "retrieved"; retrieved: Retrieved }
  | { type: "usage"; usage: Usage }
  | { type: "dropped"; drops: DroppedThinking[] }
  | { type: "open"; block: Block }
  /** More text, thinking or tool input JSON for the open block. */
  | { type: "delta"; text: string }
  | { type: "close"; block: Block; incomplete?: boolean }
  | { type: "progress"; progress: unknown }
  | FinalEvent;

export const DEFAULT_THROTTLE_MS = 48;
export const HEARTBEAT_MS = 10_000;
/** A page takes a connection for dead when it has missed this many. */
export const SILENT_HEARTBEATS = 4;
export const DEFAULT_API = "/api/chat";

import type {
  BetaMessage,
  BetaRawMessageStreamEvent,
  BetaStopReason,
  BetaUsage,
  MessageCreateParams,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";

export type StreamEvent = BetaRawMessageStreamEvent;

export type Pace = "instant" | "natural" | { firstTokenMs: number; deltaMs: number };

export type Cloud = "bedrock" | "bedrock-legacy" | "vertex" | "foundry";

export interface SimulatorOptions {
  /** Follows this cloud's limits and error bodies. Default: Anthropic's own API. */
  cloud?: Cloud;
  /** Varies ids and unscripted text. Default: 0. */
  seed?: number | string;
  /** Replaces every model's window, in tokens. */
  contextWindow?: number;
  /** Default: 32 MB, and 20 MB on legacy Bedrock. */
  maxBodyBytes?: number;
  /** Default: `"instant"`, which uses no timers. */
  pace?: Pace;
  /** The wait before a compaction request is answered. Default: 0. */
  summaryDelayMs?: number;
  /** Whether compaction requests use the prompt cache. Default: false. */
  summaryReadsCache?: boolean;
  /** Whether a compaction block gets `tool_changes`. Default: true. */
  recordToolChanges?: boolean;
  /** How many of the newest entries `requests` retains. Default: all. */
  keepRequests?: number;
  /** Asked for a script when a valid reply or summary request finds none queued. */
  respond?: (request: SimulatedRequest) => Script | undefined;
}

export interface SimulatedRequest {
  kind: "reply" | "summary" | "other";
  /** The JSON as sent, valid or not; `{}` when there was none to read. */
  body: MessageCreateParams;
  betas: string[];
  /** Names are in lower case. */
  headers: Record<string, string>;
  /** 0 until the HTTP response is sent. */
  status: number;
  error?: { type: string; message: string; code?: string };
  /** The whole message, however much of it was delivered. */
  response?: BetaMessage;
  state: "open" | "finished" | "aborted";
}

/** A string is a text block. Types not listed here are passed on whole. */
export type ScriptBlock =
  | string
  | ({ incomplete?: boolean } & (
      | { type: "thinking"; thinking?: string }
      | { type: "redacted_thinking" }
      | { type: "text"; text: string; citations?: readonly unknown[] | null }
      | { type: "tool_use"; name: string; input: unknown; id?: string }
      | { type: "compaction"; content: string | null }
      | { type: string; [field: string]: unknown }
    ));

/** An event's index, or a test that picks the earliest event it accepts. */
export type EventSelector = number | ((event: StreamEvent, index: number) => boolean);

export interface Script {
  /** The blocks to send, with nothing added. Thinking is signed and missing ids are made. */
  content?: readonly ScriptBlock[];
  /** A thinking block, when thinking is on, then this text. For a summary, its text. */
  text?: string;
  /** Default: `"tool_use"` after a client call, else `"end_turn"`; `"compaction"` for a summary. */
  stopReason?: BetaStopReason | (string & {});
  stopDetails?: object | null;
  /** Replaces the computed fields of the same name. */
  usage?: Partial<Omit<BetaUsage, "iterations">> & {
    iterations?: readonly Partial<NonNullable<BetaUsage["iterations"]>[number]>[] | null;
  };
  /** An HTTP error in place of the message. */
  error?: {
    status: number;
    type?: string;
    message?: string;
    code?: string;
    /** Goes into `details`, beside the code. */
    paths?: string[];
    headers?: Record<string, string>;
  };
  /** Makes `fetch` reject. */
  networkError?: boolean;
  /** Pauses before the HTTP response or before an event, until `release()`. */
  hold?: "response" | EventSelector;
  /** Replaces an event with an error event, a clean end or a broken connection. */
  fail?: { at: EventSelector; with: "error" | "close" | "reset"; type?: string; code?: string };
  /** Characters in each delta. Default: 16. */
  deltaChars?: number;
  pace?: Pace;
  /** The wait before the HTTP response. Default: 0, or `summaryDelayMs` for a summary. */
  delayMs?: number;
  /** Stream events to replay as they are, in place of the message. */
  events?: readonly unknown[];
}

export interface Handle {
  /** Resolves when a request takes the script. */
  request: Promise<SimulatedRequest>;
  /** Resolves when the response reaches its `hold`. */
  held: Promise<void>;
  /** Lets the response past its `hold`, now or when it gets there. */
  release: () => void;
  /** Resolves when the request is finished or aborted. */
  done: Promise<SimulatedRequest>;
}

export interface Simulator {
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  readonly requests: SimulatedRequest[];
  readonly openRequests: number;
  configure: (options: SimulatorOptions) => void;
  /** Ends every container that a reply has used so far. */
  expireContainers: () => void;
  /** Queues a script for the next valid reply request. */
  reply: (script?: Script | string) => Handle;
  /** Queues a script for the next valid compaction request. */
  summary: (script?: Script | string) => Handle;
}

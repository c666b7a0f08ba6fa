const RETRYABLE_CODES = [
  "network",
  "offline",
  "timeout",
  "interrupted",
  "rate-limited",
  "overloaded",
  "server-error",
  "truncated",
  "invalid-output",
  "retrieve-failed",
  "max-steps",
  "storage-failed",
] as const;

export type ChatErrorCode =
  | (typeof RETRYABLE_CODES)[number]
  | "bad-request"
  | "unauthorized"
  | "refused"
  | "cross-site"
  | "body-too-large"
  | "seal-invalid"
  | "call-refused"
  | "misconfigured"
  | "api-account"
  | "api-rejected"
  | "context-overflow"
  | "message-too-large"
  | "message-rejected"
  | "file-rejected"
  | "file-refused"
  | "refusal"
  | "no-summary"
  | "summary-invalid"
  | "citation-invalid"
  | "thinking-mismatch"
  | "thinking-damaged"
  | "thinking-dropped"
  | "tool-failed"
  | "stopped"
  | "run-not-found"
  | "chat-deleted"
  | "chat-full"
  | "file-not-found"
  | "invalid-data"
  | "newer-format"
  | "unexpected";

/** Why the model refused, in the API's words. */
export interface StopDetails {
  category: string | null;
  explanation: string | null;
}

/** What the route knows about a failure that helps the browser mend it. */
export interface ErrorDetails {
  /** Set when the request was turned down with this HTTP status. */
  status?: number;
  retryAfterMs?: number;
  /** The code that the app gave to `refuse`. */
  code?: string;
  /** Positions in the request's `messages` that are at fault. */
  indexes?: number[];
  /** The files at fault, each as the index of its message, its block, and its part of a tool result. */
  files?: number[][];
  stopDetails?: StopDetails;
  /** The size of a prompt that overflowed, and the limits that were passed. */
  tokens?: number;
  window?: number;
  maxBytes?: number;
  /** The message that the error is about. */
  messageId?: string;
}

export interface ErrorBody {
  code: ChatErrorCode;
  message: string;
  details?: ErrorDetails;
}

export class ChatError extends Error {
  override readonly name = "ChatError";
  readonly code: ChatErrorCode;
  /** Whether trying again, with nothing changed, can succeed. */
  readonly retryable: boolean;
  readonly details: ErrorDetails;

  constructor(code: ChatErrorCode, message: string, details: ErrorDetails = {}, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.retryable = (RETRYABLE_CODES as readonly string[]).includes(code);
    this.details = details;
  }

  /** Leaves out the cause and the stack, which must not reach a browser. */
  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, details: this.details };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toChatError(error: unknown): ChatError {
  return error instanceof ChatError
    ? error
    : new ChatError("unexpected", messageOf(error), {}, error);
}

export function errorOf(body: ErrorBody): ChatError {
  return body instanceof ChatError ? body : new ChatError(body.code, body.message, body.details);
}

export function isOverflow({ code }: ChatError): boolean {
  return code === "context-overflow" || code === "body-too-large";
}

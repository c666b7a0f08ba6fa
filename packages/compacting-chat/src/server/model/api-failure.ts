import type { APIError } from "@anthropic-ai/sdk";
import { retryAfterMs } from "../../protocol/retry-after.ts";

/** An error that the API answered with, in one shape for every cloud. */
export interface ApiFailure {
  /** For an error inside a stream, the status that its type would have had. */
  status: number;
  /** Empty where the API gave none. */
  code: string;
  message: string;
  /** What is at fault, as in `messages.0.content.1`. */
  paths: string[];
  retryAfterMs: number | undefined;
}

const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  rate_limit_error: 429,
  timeout_error: 504,
  overloaded_error: 529,
  // Bedrock's names.
  validationException: 400,
  throttlingException: 429,
  serviceUnavailableException: 503,
  modelTimeoutException: 504,
};

/** Undefined if the API gave no answer, as when the connection failed. */
export function apiFailureOf(error: unknown): ApiFailure | undefined {
  // By shape, since an app can load the SDK twice, as ESM and as CommonJS.
  if (!(error instanceof Error && "apiMessage" in error)) return undefined;
  const { status, type, errorCode, apiMessage, details, headers, error: body } = error as APIError;
  if (!headers) return undefined;
  // Bedrock's body is `{ message }`.
  const message = String(apiMessage ?? Object(body).message ?? "");
  const opening = /^messages\.\d+[\w.]*/.exec(message) ?? [];
  return {
    status: STATUS_OF_TYPE[type ?? ""] ?? status ?? 500,
    code: errorCode ?? "",
    message,
    paths: details && "paths" in details ? details.paths : [...opening],
    retryAfterMs: retryAfterMs(headers),
  };
}

export function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === "APIConnectionTimeoutError";
}

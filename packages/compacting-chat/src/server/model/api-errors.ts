import type { APIError } from "@anthropic-ai/sdk";
import { ChatError, type ChatErrorCode, type ErrorDetails } from "../../protocol/errors.ts";
import { retryAfterMs } from "../../protocol/retry-after.ts";

type Outcome = [code: ChatErrorCode, message: string];

// The API's own words can quote the prompt or name the account, so the browser gets these.
const ACCOUNT: Outcome = ["api-account", "The API refused the server's key or account."];
const TIMEOUT: Outcome = ["timeout", "The model took too long to answer."];
const BROKEN: Outcome = ["server-error", "The connection to the model failed."];
const OVERFLOW: Outcome = ["context-overflow", "The conversation is too long for the model."];
const BAD_FILE: Outcome = ["file-rejected", "The API could not use an attached file."];
const BAD_SUMMARY: Outcome = ["summary-invalid", "The API no longer accepts this summary."];

const BY_TYPE: Record<string, Outcome> = {
  authentication_error: ACCOUNT,
  billing_error: ACCOUNT,
  permission_error: ACCOUNT,
  not_found_error: ["misconfigured", "The API does not know the route's model."],
  request_too_large: ["body-too-large", "The request is too large for the API."],
  rate_limit_error: ["rate-limited", "The API's rate limit was reached."],
  overloaded_error: ["overloaded", "The API is overloaded."],
  timeout_error: TIMEOUT,
  api_error: ["server-error", "The API had an internal error."],
};

const BAD_URL = /unable to download|robots\.txt/i;

/** Matched in order against the error's code and text, since most have no code. */
const BY_TEXT: [RegExp, Outcome][] = [
  [
    /The block is bound to a different conversation/,
    ["thinking-mismatch", "Earlier thinking no longer fits this conversation"],
  ],
  [
    /Invalid `(signature|data)` in `(redacted_)?thinking`|blocks in the latest assistant message cannot be modified/,
    ["thinking-damaged", "Earlier thinking is damaged."],
  ],
  [
    /role 'system' is not supported/,
    [
      "system-messages-unsupported",
      "This model takes no mid-conversation system messages, which `instructions` and `activeTools` need.",
    ],
  ],
  [/compaction_(signature_invalid|content_mismatch|tool_changes_mismatch)/, BAD_SUMMARY],
  [/prompt is too long|compaction_too_many_tool_references/, OVERFLOW],
  [/too (many|much) (images|media)|maximum of \d+ (images|PDF pages)/i, OVERFLOW],
  [
    /tool_reference_unresolved|tool_name_conflict|available_tools_limit_exceeded/,
    ["misconfigured", "The API refused the route's tools."],
  ],
  [/compaction[_:` ]/, ["api-rejected", "The API refused to compact this conversation."]],
  [BAD_URL, BAD_FILE],
  [/image_dimensions_too_large|\.(image|document|pdf)\b|process (image|PDF)/i, BAD_FILE],
  [/^ messages\.\d+\.content\.\d+/, ["message-rejected", "The API refused a message."]],
];

/** `cause` says what changed, should the error be about thinking. */
export function fromApiError(error: unknown, cause: string | undefined): ChatError {
  if (error instanceof ChatError) return error;
  const [code, message] = outcomeOf(error);
  const text = code === "thinking-mismatch" ? `${message}${cause ? `: ${cause}` : ""}.` : message;
  return new ChatError(code, text, isApiError(error) ? detailsOf(error) : {}, error);
}

/** By shape, since an app can load the SDK twice, as ESM and as CommonJS. */
function isApiError(error: unknown): error is APIError {
  return error instanceof Error && "apiMessage" in error;
}

function outcomeOf(error: unknown): Outcome {
  if (!isApiError(error)) return BROKEN;
  if (error.name === "APIConnectionTimeoutError") return TIMEOUT;
  const { status, type, errorCode, apiMessage } = error;
  const known = BY_TYPE[type ?? ""] ?? (status === 413 ? BY_TYPE.request_too_large : undefined);
  if (known) return known;
  const isRefusal = status ? status < 500 && ![408, 409, 429].includes(status) : false;
  if (!isRefusal && type !== "invalid_request_error") return BROKEN;
  const text = `${errorCode ?? ""} ${apiMessage}`;
  const match = BY_TEXT.find(([pattern]) => pattern.test(text));
  return match?.[1] ?? ["api-rejected", "The API refused the request. The server's log says why."];
}

function detailsOf({ apiMessage, headers }: APIError): ErrorDetails {
  const index = apiMessage?.match(/^messages\.(\d+)/)?.[1];
  const sizes = apiMessage?.match(/(\d+) tokens > (\d+)/);
  return {
    retryAfterMs: headers && retryAfterMs(headers),
    indexes: index ? [Number(index)] : undefined,
    ...(BAD_URL.test(apiMessage ?? "") && { isDownload: true }),
    ...(sizes && { tokens: Number(sizes[1]), window: Number(sizes[2]) }),
  };
}

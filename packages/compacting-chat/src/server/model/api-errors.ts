import { ChatError, type ChatErrorCode, type ErrorDetails } from "../../protocol/errors.ts";
import type { WireMessage } from "../../protocol/wire.ts";
import { type ApiFailure, apiFailureOf, isTimeout } from "./api-failure.ts";
import { type RequestFile, filesIn } from "./request-files.ts";

type Outcome = [code: ChatErrorCode, message: string];

/** The request that failed. */
export interface FailedRequest {
  /** As the browser sent them. */
  messages: WireMessage[];
  /** For each message that the API was sent, its index in `messages`. */
  origins: number[];
  /** What has changed since the thinking in it was written. */
  setupChange: string | undefined;
}

// The API's own words can quote the prompt or name the account, so the browser gets these.
const ACCOUNT: Outcome = ["api-account", "The API refused the server's key or account."];
const TIMEOUT: Outcome = ["timeout", "The model took too long to answer."];
const BROKEN: Outcome = ["server-error", "The connection to the model failed."];
const OVERLOADED: Outcome = ["overloaded", "The API is overloaded."];
const OVERFLOW: Outcome = ["context-overflow", "The conversation is too long for the model."];
const TOO_LARGE: Outcome = ["body-too-large", "The request is too large for the API."];
const UNKNOWN_MODEL: Outcome = ["misconfigured", "The API does not know the route's model."];
const BAD_TOOLS: Outcome = ["misconfigured", "The API refused the route's tools."];
const BAD_SUMMARY: Outcome = ["summary-invalid", "The API no longer accepts this summary."];
const BAD_FILE: Outcome = ["file-rejected", "The API could not use an attached file."];
const UNREADABLE: Outcome = ["file-rejected", "A file is damaged, locked or of the wrong type."];
const BAD_URL: Outcome = ["file-rejected", "The API could not download a file."];
const TOO_MUCH_TEXT: Outcome = ["file-rejected", "A PDF holds too much text."];
const TOO_MANY_PAGES: Outcome = ["file-rejected", "A PDF has too many pages."];
const NO_CONTAINER: Outcome = ["seal-invalid", "The turn cannot go on: its container is gone."];
const BAD_MESSAGE: Outcome = ["message-rejected", "The API refused a message."];
const REJECTED: Outcome = [
  "api-rejected",
  "The API refused the request. The server's log says why.",
];

const BY_CODE: Record<string, Outcome> = {
  media_processing_failed: UNREADABLE,
  image_dimensions_too_large: ["file-rejected", "An image is too wide or too tall."],
  media_download_failed: BAD_URL,
  organization_media_urls_disabled: BAD_URL,
  organization_url_fetch_disabled: BAD_URL,
  document_text_limit_exceeded: TOO_MUCH_TEXT,
  compaction_signature_invalid: BAD_SUMMARY,
  compaction_content_mismatch: BAD_SUMMARY,
  compaction_tool_changes_mismatch: BAD_SUMMARY,
  compaction_too_many_tool_references: OVERFLOW,
  request_json_values_limit_exceeded: TOO_LARGE,
  tool_reference_unresolved: BAD_TOOLS,
  tool_name_conflict: BAD_TOOLS,
  available_tools_limit_exceeded: BAD_TOOLS,
  contract_spend_limit_reached: ACCOUNT,
  enforced_spend_limit_reached: ACCOUNT,
  linked_organization_spend_limit_reached: ACCOUNT,
};

const BY_STATUS: Record<number, Outcome> = {
  401: ACCOUNT,
  402: ACCOUNT,
  403: ACCOUNT,
  404: UNKNOWN_MODEL,
  408: TIMEOUT,
  409: BROKEN,
  413: TOO_LARGE,
  429: ["rate-limited", "The API's rate limit was reached."],
  503: OVERLOADED,
  504: TIMEOUT,
  529: OVERLOADED,
};

/** For refusals that have no code, matched in order. */
const BY_WORDS: [RegExp, Outcome][] = [
  [
    /The block is bound to a different conversation/,
    ["thinking-mismatch", "Earlier thinking no longer fits this conversation."],
  ],
  [
    /Invalid `(signature|data)` in `(redacted_)?thinking`|blocks in the latest assistant message cannot be modified/,
    ["thinking-damaged", "Earlier thinking is damaged."],
  ],
  [
    /for citation index|\.citations\.\d+/,
    ["citation-invalid", "A reply cites a source that is no longer in the conversation."],
  ],
  [/container_id is required/, NO_CONTAINER],
  [/model identifier is invalid/, UNKNOWN_MODEL],
  [/(prompt|input) is too long/i, OVERFLOW],
  [/too (many|much) (images|media)|maximum of \d+ images/i, OVERFLOW],
  [/unable to download|robots\.txt/i, BAD_URL],
  [/maximum of \d+ PDF pages/i, TOO_MANY_PAGES],
  [/\.(image|document|pdf)\b|process (image|PDF)/i, BAD_FILE],
];

export function fromApiError(error: unknown, request: FailedRequest): ChatError {
  if (error instanceof ChatError) return error;
  const failure = apiFailureOf(error);
  if (!failure) return new ChatError(...(isTimeout(error) ? TIMEOUT : BROKEN), {}, error);

  const positions = failure.paths.flatMap((path) => positionOf(path, request.origins));
  const outcome = outcomeOf(failure);
  const files = filesAtFault(outcome, positions, filesIn(request.messages));
  const [code, message] = withFiles(outcome, positions, files);
  const indexes =
    outcome === NO_CONTAINER
      ? [request.messages.findLastIndex(({ role }) => role === "assistant")]
      : positions.map(([index]) => index!);
  const details: ErrorDetails = {
    retryAfterMs: failure.retryAfterMs,
    indexes: indexes.length > 0 ? indexes : undefined,
    files: files.length > 0 ? files.map(({ position }) => position) : undefined,
    ...limitsIn(failure.message),
  };
  const cause = code === "thinking-mismatch" && request.setupChange;
  return new ChatError(
    code,
    cause ? `${message.slice(0, -1)}: ${cause}.` : message,
    details,
    error,
  );
}

function outcomeOf({ status, code, message }: ApiFailure): Outcome {
  const known = BY_CODE[code] ?? BY_STATUS[status];
  if (known) return known;
  if (status >= 500) return ["server-error", "The API had an internal error."];
  if (code.startsWith("compaction_")) return ["api-rejected", "The API refused to compact this."];
  const [, pages, maxMedia] = /(\d+) document pages \+ \d+ images > (\d+)/.exec(message) ?? [];
  if (Number(pages) > Number(maxMedia)) return TOO_MANY_PAGES;
  return BY_WORDS.find(([pattern]) => pattern.test(message))?.[1] ?? REJECTED;
}

/** Where the API's code and words leave the cause open, what it points at decides. */
function withFiles(outcome: Outcome, positions: number[][], files: RequestFile[]): Outcome {
  if (files.length > 0) return outcome === REJECTED ? BAD_FILE : outcome;
  if (outcome === TOO_MUCH_TEXT || outcome === TOO_MANY_PAGES) return OVERFLOW;
  // With no such file in the request, it is about the route's tools.
  if (outcome === BAD_URL) return REJECTED;
  const namesBlock = positions.some((position) => position.length > 1);
  return outcome === REJECTED && namesBlock ? BAD_MESSAGE : outcome;
}

function filesAtFault(
  outcome: Outcome,
  positions: number[][],
  files: RequestFile[],
): RequestFile[] {
  if (outcome[0] !== "file-rejected" && outcome !== REJECTED) return [];
  const paths = positions.map((position) => `${position.join(".")}.`);
  const named = files.filter(({ position }) =>
    paths.some((path) => path.startsWith(`${position.join(".")}.`)),
  );
  if (named.length > 0) return named;
  if (outcome === BAD_URL) return files.filter(({ urls }) => urls.length > 0);
  if (outcome !== TOO_MUCH_TEXT && outcome !== TOO_MANY_PAGES) return [];
  // These limits are for a whole request. PDFs of several messages can be summarised away instead.
  const pdfs = files.filter(({ pdfLength }) => pdfLength > 0);
  const holders = new Set(pdfs.map(({ position: [index] }) => index));
  return holders.size === 1 ? pdfs.toSorted((a, b) => b.pdfLength - a.pdfLength).slice(0, 1) : [];
}

/** `messages.2.content.0.tool_result.content.1` is `[2, 0, 1]`, counted as the browser does. */
function positionOf(path: string, origins: number[]): number[][] {
  const [message, ...blocks] = (path.match(/(?<=^messages\.|\.content\.)\d+/g) ?? []).map(Number);
  return message === undefined ? [] : [[origins[message] ?? message, ...blocks]];
}

function limitsIn(message: string): ErrorDetails {
  const tokens = /(\d+) tokens > (\d+)/.exec(message);
  return tokens ? { tokens: Number(tokens[1]), window: Number(tokens[2]) } : {};
}

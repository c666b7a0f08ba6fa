import { ChatError, type ErrorBody, errorOf } from "./errors.ts";
import { retryAfterMs } from "./retry-after.ts";

/** The route's own error, or else one made from the status that a host or `authorize` gave. */
export async function refusalOf(response: Response, api: string): Promise<ChatError> {
  const { status, headers } = response;
  const text = await response.text().catch(() => undefined);
  const details = { status, retryAfterMs: retryAfterMs(headers) };
  const own = ownErrorIn(text);
  if (own?.code && own.details) return errorOf({ ...own, details: { ...own.details, status } });
  if (status === 413) return tooLarge();
  if (status === 429) return new ChatError("rate-limited", "Too many requests.", details);
  if (status >= 500 || status === 408) {
    return new ChatError("server-error", `The server answered ${status}.`, details);
  }
  if (status === 402) return new ChatError("refused", "A payment is needed to go on.", details);
  if (status === 401 || status === 403) {
    return new ChatError("unauthorized", `The server refused the request (${status}).`, details);
  }
  if (text === undefined) return connectionFailed();
  return new ChatError("misconfigured", `${api} answered ${status}, not as a chat route.`, details);
}

function ownErrorIn(text = ""): ErrorBody | undefined {
  try {
    return (JSON.parse(text) as { error?: ErrorBody }).error;
  } catch {
    return undefined;
  }
}

export function tooLarge(): ChatError {
  const message = "The request is too large for the server.";
  return new ChatError("body-too-large", message, { status: 413 });
}

export function offline(): ChatError {
  return new ChatError("offline", "You are offline.");
}

export function connectionFailed(cause?: unknown): ChatError {
  return new ChatError("network", "The connection to the server failed.", {}, cause);
}

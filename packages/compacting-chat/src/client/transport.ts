import { createParser } from "eventsource-parser";
import { byteLength } from "../conversation/size.ts";
import { ChatError, type ErrorBody, messageOf } from "../protocol/errors.ts";
import { retryAfterMs } from "../protocol/retry-after.ts";
import {
  HEARTBEAT_MS,
  type ModelRequest,
  type RouteEvent,
  type ToolRequest,
} from "../protocol/wire.ts";
import { abortable } from "./async.ts";
import type { Session } from "./session.ts";

const SILENT_HEARTBEATS = 4;
/** Nothing arrives during an upload, so a slow link gets one more heartbeat for this many bytes. */
const UPLOAD_BYTES_PER_HEARTBEAT = 200_000;

/** Posts a request and passes on its events. Resolves once the response is complete. */
export async function exchange(
  session: Session,
  request: (ModelRequest | ToolRequest) & { setup: string | undefined },
  signal: AbortSignal,
  onEvent: (event: RouteEvent) => void,
): Promise<void> {
  const aborter = new AbortController();
  const abort = (): void => aborter.abort(signal.reason);
  let patience = SILENT_HEARTBEATS;
  const watchdog = setInterval(() => {
    if (patience-- <= 0) aborter.abort(new ChatError("timeout", "The server stopped answering."));
  }, HEARTBEAT_MS);
  signal.addEventListener("abort", abort);

  try {
    signal.throwIfAborted();
    const { api = "/api/chat", fetch: send = fetch, credentials } = session.options;
    const { headers, body } = await abortable(compose(session, request), aborter.signal);
    checkUser(session);
    // Its length in bytes is at least its length in characters.
    if (body.length > session.limits.maxBytes) throw tooLarge();
    patience += body.length / UPLOAD_BYTES_PER_HEARTBEAT;
    const init = { method: "POST", headers, body, credentials, signal: aborter.signal };
    const response = await abortable(send(api, init), aborter.signal);
    session.answersOffline = isOffline();
    if (response.status === 413) {
      session.learned.maxBytes = Math.min(session.learned.maxBytes, byteLength(body) - 1);
    }
    if (!response.ok || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
      throw await abortable(refusalOf(response, api), aborter.signal);
    }
    await readEvents(response, aborter.signal, onEvent, () => (patience = SILENT_HEARTBEATS));
  } catch (thrown) {
    const error = aborter.signal.aborted ? (aborter.signal.reason as unknown) : thrown;
    if (!(error instanceof ChatError)) {
      checkOnline(session);
      throw new ChatError("network", "The connection to the server failed.", {}, error);
    }
    const { window = Infinity, maxBytes = Infinity } = error.details;
    session.learned.window = Math.min(session.learned.window, window);
    session.learned.maxBytes = Math.min(session.learned.maxBytes, maxBytes);
    throw error;
  } finally {
    clearInterval(watchdog);
    signal.removeEventListener("abort", abort);
  }
}

async function compose(
  { options, id }: Session,
  request: object,
): Promise<{ headers: Headers; body: string }> {
  try {
    const { headers: given, body: extra } = options;
    const headers = new Headers(typeof given === "function" ? await given() : given);
    headers.set("content-type", "application/json");
    const body = typeof extra === "function" ? await extra() : extra;
    return { headers, body: JSON.stringify({ ...request, chatId: id, body }) };
  } catch (error) {
    const message = `The \`headers\` or \`body\` option failed: ${messageOf(error)}`;
    throw new ChatError("misconfigured", message, {}, error);
  }
}

async function readEvents(
  response: Response,
  signal: AbortSignal,
  onEvent: (event: RouteEvent) => void,
  onBytes: () => void,
): Promise<void> {
  let isComplete = false;
  const parser = createParser({
    onEvent({ data }) {
      // A listener may call `stop` between two events of one chunk.
      if (isComplete || signal.aborted) return;
      const event = JSON.parse(data) as RouteEvent;
      if (event.type === "error") throw fromBody(event.error);
      isComplete = event.type === "end" || event.type === "outcome";
      onEvent(event);
    },
  });
  const reader = response.body!.getReader();
  const decoder = new TextDecoder();
  const cancel = (): void => void reader.cancel().catch(() => {});
  signal.addEventListener("abort", cancel);
  try {
    while (!isComplete) {
      const { done, value } = await reader.read();
      if (done) throw new ChatError("network", "The connection closed before the reply ended.");
      onBytes();
      parser.feed(decoder.decode(value, { stream: true }));
    }
    // Reading to the end lets the browser reuse the connection.
    reader.read().then(cancel, cancel);
  } catch (error) {
    cancel();
    throw error;
  }
}

/** The route's own error, or else one made from the status that a host or `authorize` gave. */
async function refusalOf(response: Response, api: string): Promise<ChatError> {
  const { status, headers } = response;
  const body = (await response.json().catch(() => undefined)) as { error?: ErrorBody } | undefined;
  const details = { status, retryAfterMs: retryAfterMs(headers) };
  const own = body?.error;
  if (own?.code && own.details) return fromBody({ ...own, details: { ...own.details, status } });
  if (status === 413) return tooLarge();
  if (status === 429) return new ChatError("rate-limited", "Too many requests.", details);
  if (status >= 500 || status === 408) {
    return new ChatError("server-error", `The server answered ${status}.`, details);
  }
  if (status >= 401 && status <= 403) {
    return new ChatError("unauthorized", `The server refused the request (${status}).`, details);
  }
  return new ChatError("misconfigured", `${api} answered ${status}, not as a chat route.`, details);
}

function fromBody({ code, message, details }: ErrorBody): ChatError {
  return new ChatError(code, message, details);
}

function tooLarge(): ChatError {
  return new ChatError("body-too-large", "The request is too large for the server.", {
    status: 413,
  });
}

export function checkUser(session: Session): void {
  if (session.isSuspended()) throw new ChatError("interrupted", "The signed-in user changed.");
}

export function checkOnline({ answersOffline }: Session): void {
  if (isOffline() && !answersOffline) throw new ChatError("offline", "You are offline.");
}

function isOffline(): boolean {
  return globalThis.navigator?.onLine === false;
}

import { byteLength } from "../../conversation/size.ts";
import { abortable } from "../../protocol/async.ts";
import { ChatError, messageOf } from "../../protocol/errors.ts";
import { readEvents } from "../../protocol/read-events.ts";
import { connectionFailed, offline, refusalOf, tooLarge } from "../../protocol/refusal.ts";
import { requestHeaders } from "../../protocol/request-headers.ts";
import { isFinal, type RunEvent } from "../../protocol/run.ts";
import {
  DEFAULT_API,
  HEARTBEAT_MS,
  type RunRequest,
  SILENT_HEARTBEATS,
} from "../../protocol/wire.ts";
import type { ChatOptions } from "../options.ts";
import type { StartRequest, Transport } from "./transport.ts";

/** Nothing arrives during an upload, so a slow link gets one more heartbeat for this many bytes. */
const UPLOAD_BYTES_PER_HEARTBEAT = 200_000;

interface HttpOptions {
  getChatId: () => string;
  getOptions: () => ChatOptions;
  /** A larger body is refused before it is uploaded. */
  getMaxBytes: () => number;
  /** Throws if no request may leave in the name of this chat's user. */
  checkUser: () => void;
}

export function createHttpTransport(http: HttpOptions): Transport {
  const { getChatId, getOptions, getMaxBytes, checkUser } = http;
  /** The route has answered with no network, as one on localhost does. */
  let answersOffline = false;

  async function compose(
    request: StartRequest | RunRequest,
  ): Promise<RequestInit & { body: string }> {
    const { headers: given, body: extra, credentials, throttle } = getOptions();
    try {
      const headers = await requestHeaders(given);
      const body = typeof extra === "function" ? await extra() : extra;
      const json = JSON.stringify({ ...request, throttle, chatId: getChatId(), body });
      return { method: "POST", headers, credentials, body: json };
    } catch (error) {
      const message = `The \`headers\` or \`body\` option failed: ${messageOf(error)}`;
      throw new ChatError("misconfigured", message, {}, error);
    }
  }

  async function post(init: RequestInit): Promise<Response> {
    init.signal?.throwIfAborted();
    checkUser();
    const { api = DEFAULT_API, fetch: send = fetch } = getOptions();
    const response = await send(api, init);
    answersOffline = isOffline();
    return response;
  }

  async function* exchange(
    request: StartRequest | RunRequest,
    outer: AbortSignal,
  ): AsyncGenerator<RunEvent> {
    const timeout = new AbortController();
    const signal = AbortSignal.any([outer, timeout.signal]);
    let patience = SILENT_HEARTBEATS;
    const watchdog = setInterval(() => {
      if (patience-- <= 0) timeout.abort(new ChatError("timeout", "The server stopped answering."));
    }, HEARTBEAT_MS);

    try {
      const init = await abortable(compose(request), signal);
      // Its length in bytes is at least its length in characters.
      if (init.body.length > getMaxBytes()) throw tooLarge();
      patience += init.body.length / UPLOAD_BYTES_PER_HEARTBEAT;
      const response = await abortable(post({ ...init, signal }), signal);
      if (!response.ok || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
        const error = await abortable(refusalOf(response, getOptions().api ?? DEFAULT_API), signal);
        // A host's 413 names no limit, but shows a size that is over it.
        if (response.status === 413) error.details.maxBytes ??= byteLength(init.body) - 1;
        throw error;
      }
      yield* readEvents(response.body!, signal, () => (patience = SILENT_HEARTBEATS), endsRun);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ChatError) throw error;
      checkOnline();
      throw connectionFailed(error);
    } finally {
      clearInterval(watchdog);
    }
  }

  async function cancel(runId: string): Promise<void> {
    checkOnline();
    const init = await compose({ kind: "cancel", runId });
    await post({ ...init, keepalive: true });
  }

  function checkOnline(): void {
    if (isOffline() && !answersOffline) throw offline();
  }

  return {
    start: exchange,
    rejoin: (runId, signal) => exchange({ kind: "rejoin", runId }, signal),
    // If this is lost, the route still ends a reply that nobody reads.
    cancel: (runId) => void cancel(runId).catch(() => {}),
    checkOnline,
  };
}

function endsRun(event: RunEvent): boolean {
  return event.type === "patch" ? event.facts.final !== undefined : isFinal(event);
}

function isOffline(): boolean {
  return globalThis.navigator?.onLine === false;
}

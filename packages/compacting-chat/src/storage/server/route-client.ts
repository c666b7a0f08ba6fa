import { ChatError, messageOf } from "../../protocol/errors.ts";
import { connectionFailed, offline, refusalOf } from "../../protocol/refusal.ts";
import { type HeadersOption, requestHeaders } from "../../protocol/request-headers.ts";
import type { StorageRequest } from "../../protocol/stored-chat.ts";
import { DEFAULT_API } from "../../protocol/wire.ts";

const MAX_ATTEMPTS = 3;

export interface ServerStorageOptions {
  /** The chat route. Default: `"/api/chat"`. */
  api?: string;
  headers?: HeadersOption;
  credentials?: RequestCredentials;
  fetch?: typeof fetch;
}

type RouteRequest = StorageRequest & { chatId?: string };

export async function headersOf({ headers: given }: ServerStorageOptions): Promise<Headers> {
  try {
    return await requestHeaders(given);
  } catch (error) {
    const message = `The \`headers\` option of serverStorage failed: ${messageOf(error)}`;
    throw new ChatError("misconfigured", message, {}, error);
  }
}

/** Resolves to a response that is no refusal. With `init.headers`, the request leaves at once. */
export async function post(
  options: ServerStorageOptions,
  request: RouteRequest,
  init: RequestInit = {},
): Promise<Response> {
  const { api = DEFAULT_API, fetch: send = fetch, credentials } = options;
  const headers = init.headers ?? (await headersOf(options));
  const body = JSON.stringify(request);
  const response = await send(api, { ...init, method: "POST", headers, body, credentials }).catch(
    throwAsNetworkError,
  );
  const type = request.kind === "watch" ? "text/event-stream" : "application/json";
  if (response.ok && response.headers.get("content-type")?.startsWith(type)) return response;
  throw await refusalOf(response, api);
}

/** Each of these requests is safe to repeat, so one whose connection breaks is sent again. */
export async function ask<Answer>(
  options: ServerStorageOptions,
  request: RouteRequest,
  init?: RequestInit,
): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await post(options, request, init);
      return (await response.json().catch(throwAsNetworkError)) as Answer;
    } catch (error) {
      const isBroken = (error as ChatError).code === "network" && !init?.signal?.aborted;
      if (!isBroken || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

function throwAsNetworkError(error: unknown): never {
  if (globalThis.navigator?.onLine === false) throw offline();
  throw connectionFailed(error);
}

import { VERSIONS } from "../api/call.ts";
import { ApiError, reject } from "../api/errors.ts";

export interface Incoming {
  /** The method and path, as in `POST /v1/messages`. */
  route: string;
  headers: Record<string, string>;
  betas: string[];
  text: string;
  /** Undefined unless the body is a JSON object. */
  json: Record<string, unknown> | undefined;
  signal: AbortSignal | undefined;
}

// No `Request` is built: that is slow, and Node's refuses the `AbortSignal` of jsdom.
export async function readIncoming(
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<Incoming> {
  const request = typeof input === "object" && "url" in input ? input : undefined;
  const { pathname } = new URL(request?.url ?? (input as string | URL), "http://127.0.0.1");
  const method = (init.method ?? request?.method ?? "GET").toUpperCase();
  const headers = Object.fromEntries(new Headers(init.headers ?? request?.headers));
  const body = init.body ?? request?.body;
  const text = typeof body === "string" ? body : await new Response(body).text();
  return {
    // A base URL may have a path of its own.
    route: `${method} ${pathname.replace(/^.*(?=\/v1\/)/, "")}`,
    headers,
    betas: headers["anthropic-beta"]?.split(",").map((beta) => beta.trim()) ?? [],
    text,
    json: parseObject(text),
    signal: init.signal ?? request?.signal,
  };
}

export function checkIncoming({ route, headers, text, json }: Incoming, maxBytes: number): void {
  if (
    !headers["x-api-key"] &&
    !/^(Bearer|AWS4-HMAC-SHA256) \S/i.test(headers.authorization ?? "")
  ) {
    throw new ApiError({ status: 401, message: "x-api-key header is required" });
  }
  if (headers.origin && headers["anthropic-dangerous-direct-browser-access"] !== "true") {
    const message = "CORS requests must set 'anthropic-dangerous-direct-browser-access' header";
    throw new ApiError({ status: 401, message });
  }
  if (!VERSIONS.includes(headers["anthropic-version"] ?? "")) {
    reject(`anthropic-version: header must be one of ${VERSIONS.join(", ")}`);
  }
  // A UTF-16 unit takes at most three bytes, so most bodies need no encoding to pass.
  if (text.length * 3 > maxBytes && new TextEncoder().encode(text).length > maxBytes) {
    throw new ApiError({ status: 413, message: "Request exceeds the maximum size" });
  }
  if (route.startsWith("POST") && !json) reject("The request body is not a valid JSON object");
}

function parseObject(text: string): Incoming["json"] {
  try {
    const value: unknown = JSON.parse(text);
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

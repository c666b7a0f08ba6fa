import { concatUint8Arrays } from "uint8array-extras";
import { ChatError } from "../protocol/errors.ts";
import { parseJson, shapeOf } from "../protocol/json.ts";
import type { Lease } from "./memory-budget.ts";

const MAX_VALUES = 500_000;
/** The option `body`, which the app's functions are given. */
const MAX_APP_BODY_KIB = 256;
/** A parsed value takes as much memory as this many bytes of text. */
const BYTES_PER_VALUE = 32;

/** Refuses what a page on another site could make a signed-in browser send. */
export function checkSender(request: Request, allowedOrigins: string[] = []): void {
  const { headers, method } = request;
  if (method !== "POST") throw new ChatError("bad-request", "The chat route takes POST requests.");
  if (!isSameOrigin(request) && !allowedOrigins.includes(headers.get("origin") ?? "")) {
    throw new ChatError(
      "cross-site",
      "The request came from another origin. If that is intended, add it to `allowedOrigins`.",
    );
  }
  // A form cannot send this type, and a script on another site needs a preflight for it.
  if (!/^application\/json\s*(;|$)/i.test(headers.get("content-type") ?? "")) {
    throw new ChatError("bad-request", "The content type must be application/json.");
  }
}

function isSameOrigin({ headers, url }: Request): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site === "same-origin" || site === "none";
  // Pages served over plain HTTP send no fetch metadata.
  const origin = headers.get("origin");
  if (!origin) return true;
  const host = headers.get("x-forwarded-host") ?? headers.get("host") ?? new URL(url).host;
  return URL.canParse(origin) && new URL(origin).host === host;
}

export async function readBody(request: Request, maxBytes: number, lease: Lease): Promise<unknown> {
  const bytes = await readBytes(request, maxBytes, lease);
  const text = decode(bytes);
  const { values } = shapeOf(text);
  if (values > MAX_VALUES) {
    throw new ChatError("body-too-large", `The request holds over ${MAX_VALUES} values.`);
  }
  // One character outside ASCII can make a whole string take two bytes for each.
  lease.grow(values * BYTES_PER_VALUE + (text.length < bytes.length ? text.length : 0));

  const json = parseJson(text, "bad-request", "The body");
  if (JSON.stringify(Object(json).body ?? null).length > MAX_APP_BODY_KIB * 1024) {
    throw new ChatError("bad-request", `The chat's \`body\` is over ${MAX_APP_BODY_KIB} KiB.`);
  }
  return json;
}

/** Kept as bytes to the end. Those are off the heap, and joining decoded pieces would copy them. */
async function readBytes(request: Request, maxBytes: number, lease: Lease): Promise<Uint8Array> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw overLimit(maxBytes);

  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of request.body ?? []) {
      length += chunk.byteLength;
      if (length > maxBytes) throw overLimit(maxBytes);
      lease.grow(chunk.byteLength);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof ChatError) throw error;
    throw new ChatError("bad-request", "The body is cut short.", {}, error);
  }
  return concatUint8Arrays(chunks, length);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new ChatError("bad-request", "The body is not UTF-8.", {}, error);
  }
}

export function overLimit(maxBytes: number): ChatError {
  return new ChatError("body-too-large", `The request is over ${maxBytes} bytes.`, { maxBytes });
}

import { ChatError } from "../protocol/errors.ts";
import { parseJson } from "../protocol/json.ts";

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

export async function readBody(request: Request, maxBytes: number): Promise<unknown> {
  const tooLarge = (): ChatError =>
    new ChatError("body-too-large", `The request is over ${maxBytes} bytes.`, { maxBytes });
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();

  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let bytes = 0;
  try {
    for await (const chunk of request.body ?? []) {
      bytes += chunk.byteLength;
      if (bytes > maxBytes) break;
      text += decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw new ChatError("bad-request", "The body is cut short or is not UTF-8.", {}, error);
  }
  if (bytes > maxBytes) throw tooLarge();
  return parseJson(text, "bad-request", "The body");
}

import { ApiError } from "../api/errors.ts";
import type { Pace, Script } from "../types.ts";
import type { Exchange } from "./exchange.ts";
import { eventStream, streamFailure, type Timing } from "./stream.ts";

const PACES = {
  instant: { firstTokenMs: 0, deltaMs: 0 },
  natural: { firstTokenMs: 500, deltaMs: 35 },
};

export interface Answer {
  message: object;
  events: Iterable<object>;
  /** Called when a successful response starts. */
  onStart?: () => void;
}

/** Delivers an answer with the waits and failures that its script asks for. */
export async function deliver(
  exchange: Exchange,
  answer: Answer,
  script: Script,
): Promise<Response> {
  const { error, networkError, fail, hold } = script;
  const timing = resolvePace(script.pace);
  const streams = exchange.request.body.stream && !error && !networkError;

  await exchange.sleep(script.delayMs ?? 0);
  // With no events to stop at, every hold and failure applies to the response as a whole.
  if (hold === "response" || (hold !== undefined && !streams)) await exchange.hold();
  if (!streams) await exchange.sleep(timing.firstTokenMs);
  exchange.throwIfAborted();

  if (error) return sendError(exchange, new ApiError(error));
  if (!streams && fail?.with === "error") return sendError(exchange, streamFailure(fail));
  if (networkError || (!streams && fail)) throw new TypeError("fetch failed");
  answer.onStart?.();
  if (!streams) return sendJson(exchange, answer.message);

  exchange.request.status = 200;
  return new Response(eventStream(exchange, script.events ?? answer.events, script, timing), {
    headers: {
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-cache",
      "request-id": exchange.id,
    },
  });
}

export function sendJson(
  exchange: Exchange,
  body: object,
  status = 200,
  headers?: Record<string, string>,
): Response {
  exchange.request.status = status;
  exchange.end("finished");
  return new Response(JSON.stringify(body), {
    status,
    headers: { "content-type": "application/json", "request-id": exchange.id, ...headers },
  });
}

export function sendError(exchange: Exchange, error: ApiError): Response {
  const { message, status, headers } = error;
  const body = exchange.report(error);
  const isBedrock = exchange.cloud?.startsWith("bedrock");
  return sendJson(exchange, isBedrock ? { message } : body, status, headers);
}

function resolvePace(pace: Pace = "instant"): Timing {
  return typeof pace === "string" ? PACES[pace] : pace;
}

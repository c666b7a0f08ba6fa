import { HEARTBEAT_MS } from "../../protocol/wire.ts";
import { every } from "./timers.ts";

const COMMENT = ":\n\n";
const encoder = new TextEncoder();

/** What a response reads its events from. It is asked only when the reader has room. */
export interface EventSource {
  /** Waits for the next events. Undefined ends the response. */
  next(): Promise<object[] | undefined>;
  /** Called once the response has ended or its reader has left. */
  close(): void;
}

/** Answers at once, so that heartbeats flow while the source is silent. */
export function sseResponse(signal: AbortSignal, source: EventSource): Response {
  let output!: ReadableStreamDefaultController<Uint8Array>;
  let isOpen = true;
  const write = (text: string): void => output.enqueue(encoder.encode(text));
  const stopHeartbeat = every(HEARTBEAT_MS, () => {
    if ((output.desiredSize ?? 0) > 0) write(COMMENT);
  });

  function release(): void {
    if (!isOpen) return;
    isOpen = false;
    stopHeartbeat();
    signal.removeEventListener("abort", end);
    source.close();
  }

  function end(): void {
    if (isOpen) output.close();
    release();
  }

  const body: UnderlyingDefaultSource<Uint8Array> = {
    start(controller) {
      output = controller;
      // Some hosts hold the headers back until there is a body.
      write(COMMENT);
      signal.addEventListener("abort", end);
      if (signal.aborted) end();
    },
    async pull() {
      const events = await source.next().catch(() => undefined);
      if (!events) end();
      else if (isOpen) write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    },
    cancel: release,
  };
  return new Response(new ReadableStream(body, { highWaterMark: 8 }), {
    headers: {
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
      "x-content-type-options": "nosniff",
    },
  });
}

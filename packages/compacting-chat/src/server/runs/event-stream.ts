import { DEFAULT_THROTTLE_MS, HEARTBEAT_MS, type RouteEvent } from "../../protocol/wire.ts";

export type Emit = (event: RouteEvent) => void;

/** Emits the events of one response. It must not reject. */
export type Producer = (emit: Emit, signal: AbortSignal) => Promise<void>;

const MAX_GATHER_MS = 250;
const encoder = new TextEncoder();

/**
 * Answers at once, so that heartbeats flow while the API is silent. The first delta of a block
 * leaves immediately. Later ones are joined, since each network chunk costs the browser far more
 * than its bytes do. For a slow reader they are joined for longer.
 */
export function eventStream(
  request: Request,
  produce: Producer,
  gatherMs = DEFAULT_THROTTLE_MS,
): Response {
  const aborter = new AbortController();
  const abort = (): void => aborter.abort();
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;
  let frames = "";
  let delta = "";
  let gathering: ReturnType<typeof setTimeout> | undefined;

  const hasRoom = (): boolean => (output?.desiredSize ?? 0) > 0;

  function frameDelta(): void {
    if (delta) frames += frame({ type: "delta", text: delta });
    delta = "";
  }

  function flush(): void {
    frameDelta();
    if (frames) output?.enqueue(encoder.encode(frames));
    frames = "";
  }

  function flushAndGather(): void {
    gathering = undefined;
    // A tool's input opens with an empty delta, which must not hold back the real first one.
    if (!delta) return;
    if (hasRoom()) flush();
    gathering = setTimeout(flushAndGather, Math.min(gatherMs, MAX_GATHER_MS));
  }

  function emit(event: RouteEvent): void {
    if (event.type === "delta") {
      delta += event.text;
      if (!gathering) flushAndGather();
      return;
    }
    frameDelta();
    frames += frame(event);
    clearTimeout(gathering);
    gathering = undefined;
    flush();
  }

  async function run(): Promise<void> {
    const heartbeat = setInterval(() => {
      if (hasRoom()) output?.enqueue(encoder.encode(":\n\n"));
    }, HEARTBEAT_MS);
    request.signal.addEventListener("abort", abort);
    if (request.signal.aborted) abort();
    await produce(emit, aborter.signal);
    request.signal.removeEventListener("abort", abort);
    clearInterval(heartbeat);
    clearTimeout(gathering);
    output?.close();
  }

  const source: UnderlyingDefaultSource<Uint8Array> = {
    start(controller) {
      output = controller;
      // Some hosts hold the headers back until there is a body.
      controller.enqueue(encoder.encode(":\n\n"));
      void run();
    },
    cancel() {
      output = undefined;
      abort();
    },
  };
  return new Response(new ReadableStream(source, { highWaterMark: 8 }), {
    headers: {
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
      "x-content-type-options": "nosniff",
    },
  });
}

function frame(event: RouteEvent): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

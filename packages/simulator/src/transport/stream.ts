import { ApiError } from "../api/errors.ts";
import type { EventSelector, Pace, Script, StreamEvent } from "../types.ts";
import type { Exchange } from "./exchange.ts";

export type Timing = Exclude<Pace, string>;

const PING = 'event: ping\ndata: {"type": "ping"}\n\n';

export function streamFailure({ type, code }: NonNullable<Script["fail"]>): ApiError {
  return new ApiError({ status: 529, type, code });
}

/** Sends one event for each read, so a hold is reached once all before it has been read. */
export function eventStream(
  exchange: Exchange,
  source: Iterable<unknown>,
  script: Script,
  timing: Timing,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const events = [...source] as StreamEvent[];
  const { fail } = script;
  let hold = script.hold === "response" ? undefined : script.hold;
  let index = 0;

  async function advance(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const event = events[index];
    if (event && selects(hold, event, index)) {
      hold = undefined;
      await exchange.hold();
    }
    if (index === 1) await exchange.sleep(timing.firstTokenMs);
    if (event?.type === "content_block_delta") await exchange.sleep(timing.deltaMs);
    if (!exchange.isOpen) return;

    const fails = event && fail && selects(fail.at, event, index);
    if (fails && fail.with === "reset") throw new TypeError("terminated");
    if (fails && fail.with === "error") {
      controller.enqueue(encoder.encode(frame(exchange.report(streamFailure(fail)))));
    } else if (event && !fails) {
      // The ping shares a chunk with an event, so that scripts need not count it.
      const ping = index === 1 && !script.events ? PING : "";
      controller.enqueue(encoder.encode(frame(event) + ping));
    }
    if (fails || ++index >= events.length) {
      controller.close();
      exchange.end("finished");
    }
  }

  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        exchange.onAbort = (reason) => controller.error(reason);
      },
      pull: (controller) =>
        advance(controller).catch((error: unknown) => {
          controller.error(error);
          exchange.end("finished");
        }),
      cancel: () => exchange.end("aborted"),
    },
    { highWaterMark: 0 },
  );
}

function selects(selector: EventSelector | undefined, event: StreamEvent, index: number): boolean {
  return typeof selector === "function" ? selector(event, index) : selector === index;
}

function frame(event: object): string {
  return `event: ${Object(event).type}\ndata: ${JSON.stringify(event)}\n\n`;
}

import { createParser } from "eventsource-parser";
import { ChatError } from "./errors.ts";

/** The events of a response, up to one that `isLast`. `onBytes` hears of heartbeats too. */
export async function* readEvents<Event>(
  body: ReadableStream<Uint8Array>,
  signal: AbortSignal,
  onBytes: () => void,
  isLast?: (event: Event) => boolean,
): AsyncGenerator<Event> {
  const events: Event[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as Event) });
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const cancel = (): void => void reader.cancel().catch(() => {});
  signal.addEventListener("abort", cancel);
  let isComplete = false;
  try {
    while (!isComplete) {
      const { done, value } = await reader.read();
      if (done) throw new ChatError("network", "The connection closed before the reply ended.");
      onBytes();
      parser.feed(decoder.decode(value, { stream: true }));
      for (const event of events.splice(0)) {
        isComplete ||= isLast?.(event) === true;
        yield event;
      }
    }
  } finally {
    signal.removeEventListener("abort", cancel);
    // Reading to the end lets the browser reuse the connection.
    if (isComplete) reader.read().then(cancel, cancel);
    else cancel();
  }
}

import { createParser } from "eventsource-parser";
import { ChatError } from "../../protocol/errors.ts";
import type { RunEvent } from "../../protocol/run.ts";

/** The events of a response, up to the run's last. `onBytes` hears of heartbeats too. */
export async function* readEvents(
  body: ReadableStream<Uint8Array>,
  signal: AbortSignal,
  onBytes: () => void,
): AsyncGenerator<RunEvent> {
  const events: RunEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as RunEvent) });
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
        isComplete ||= isFinal(event);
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

function isFinal(event: RunEvent): boolean {
  if (event.type === "patch") return event.facts.final !== undefined;
  return event.type === "end" || event.type === "outcome" || event.type === "error";
}

import type { StreamEvent } from "compacting-chat-simulator";
import { createParser } from "eventsource-parser";

export function eventsIn(text: string): StreamEvent[] {
  const events: StreamEvent[] = [];
  const parser = createParser({
    onEvent: ({ data }) => events.push(JSON.parse(data) as StreamEvent),
  });
  parser.feed(`${text}\n\n`);
  return events;
}

import type { ChatEvent } from "compacting-chat";

/** One of the hook's events, with when it came and which load of the page it came to. */
export type LoggedEvent = ChatEvent & { at: number; visit: string };

export type Activity = readonly LoggedEvent[];

export function eventsOf<Type extends ChatEvent["type"]>(
  activity: Activity,
  type: Type,
): Extract<LoggedEvent, { type: Type }>[] {
  return activity.filter(
    (event): event is Extract<LoggedEvent, { type: Type }> => event.type === type,
  );
}

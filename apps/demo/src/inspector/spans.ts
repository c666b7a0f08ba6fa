import type { Activity, LoggedEvent } from "./activity.ts";

/** A request, from its start to its end in milliseconds. */
export interface Span {
  kind: "reply" | "summary";
  outcome: "running" | "done" | "unfinished" | "discarded";
  start: number;
  end: number;
}

/** Pairs starts with ends. Another visit's start with no end is skipped: a reload may have cut it off. */
export function spansOf(activity: Activity, visit: string, now: number): Span[] {
  const spans: Span[] = [];
  const open = new Map<string, Span>();
  for (const event of activity) {
    const kind = event.type.startsWith("reply") ? "reply" : "summary";
    const key = `${event.visit} ${kind}`;
    const [started, outcome] = [open.get(key), outcomeOf(event)];
    if (outcome === "running") {
      open.set(key, { kind, outcome, start: event.at, end: Math.max(event.at, now) });
    } else if (outcome && started) {
      spans.push({ ...started, outcome, end: event.at });
      open.delete(key);
    }
  }
  const running = [open.get(`${visit} reply`), open.get(`${visit} summary`)];
  return [...spans, ...running.filter((span) => !!span)].sort((a, b) => a.start - b.start);
}

function outcomeOf(event: LoggedEvent): Span["outcome"] | undefined {
  switch (event.type) {
    case "reply-started":
    case "compaction-started":
      return "running";
    case "reply-ended":
      return event.contextTokens ? "done" : "unfinished";
    case "compaction-applied":
      return "done";
    case "compaction-failed":
      return "unfinished";
    case "compaction-discarded":
      return "discarded";
    default:
      return undefined;
  }
}

/** Counts time from the first span, and shortens each pause to `maxPause` at most. */
export function withShortPauses(spans: Span[], maxPause: number): Span[] {
  let skipped = spans[0]?.start ?? 0;
  let busyUntil = skipped;
  return spans.map((span) => {
    skipped += Math.max(span.start - busyUntil - maxPause, 0);
    busyUntil = Math.max(busyUntil, span.end);
    return { ...span, start: span.start - skipped, end: span.end - skipped };
  });
}

/** The replies that went on while a summary was being written. */
export function countOverlaps(spans: Span[]): number {
  const summaries = spans.filter(({ kind }) => kind === "summary");
  return spans.filter(
    (reply) =>
      reply.kind === "reply" &&
      reply.outcome !== "unfinished" &&
      summaries.some(({ start, end }) => reply.start < end && reply.end > start),
  ).length;
}

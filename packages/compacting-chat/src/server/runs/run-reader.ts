import { NEW_RUN, patchBetween, type RunEvent } from "../../protocol/run.ts";
import { DEFAULT_THROTTLE_MS } from "../../protocol/wire.ts";
import type { RunFeed } from "./run.ts";
import type { EventSource } from "./sse.ts";

const MAX_GATHER_MS = 250;
/** A reader that is further behind gets one patch in place of the events. */
const MAX_BACKLOG = 256;

export interface ReaderOptions {
  /** The reader came late, and first gets the state so far. */
  isJoining?: boolean;
  throttle?: number;
  onClose?: () => void;
}

/**
 * The first delta of a block leaves immediately. Later ones are joined, since each network chunk
 * costs the browser far more than its bytes do. For a slow reader they are joined for longer.
 * A tool's progress leaves at the same pace, and only its newest value does.
 */
export function readRun(
  feed: RunFeed,
  { isJoining, throttle = DEFAULT_THROTTLE_MS, onClose }: ReaderOptions,
): EventSource {
  let sent = NEW_RUN;
  let backlog: RunEvent[] = isJoining ? [patchBetween(NEW_RUN, feed.state)] : [];
  let gathering: ReturnType<typeof setTimeout> | undefined;
  let wake = (): void => {};

  const unsubscribe = feed.subscribe((event) => {
    const last = backlog.at(-1);
    if (event.type === "progress" && last?.type === "progress") backlog.splice(-1, 1, event);
    else if (event.type !== "delta") backlog.push(event);
    else if (last?.type === "delta")
      backlog.splice(-1, 1, { ...last, text: last.text + event.text });
    // A tool's input opens with an empty delta, which must not hold back the real first one.
    else if (event.text !== "") backlog.push(event);
    if (backlog.length > MAX_BACKLOG) backlog = [patchBetween(sent, feed.state)];
    if (isDue()) wake();
  });

  function isDue(): boolean {
    return gathering ? !backlog.every(canWait) : backlog.length > 0;
  }

  function endGathering(): void {
    clearTimeout(gathering);
    gathering = undefined;
  }

  function gather(): void {
    const wait = Math.min(throttle, MAX_GATHER_MS);
    gathering = setTimeout(() => {
      endGathering();
      wake();
    }, wait);
  }

  return {
    async next() {
      if (sent.final) return undefined;
      while (!isDue()) await new Promise<void>((resolve) => (wake = resolve));
      const events = backlog;
      backlog = [];
      sent = feed.state;
      endGathering();
      if (canWait(events.at(-1)!)) gather();
      return events;
    },
    close() {
      unsubscribe();
      endGathering();
      onClose?.();
    },
  };
}

function canWait({ type }: RunEvent): boolean {
  return type === "delta" || type === "progress";
}

import type { FinalEvent } from "../../protocol/wire.ts";
import {
  CALL_LIFETIME_MS,
  type Claim,
  finalOfDeadRun,
  INTERRUPTED,
  nameOfRun,
  Run,
  type RunFeed,
  type RunKind,
  type Runs,
  STOPPED,
  UNKNOWN_OUTCOME,
} from "./run.ts";
import { every } from "./timers.ts";

const KEEP_FINISHED_MS = 10 * 60_000;
const MAX_FINISHED_BYTES = 64 * 1024 * 1024;
/** What a run takes up besides its text. */
const OVERHEAD_BYTES = 1024;
const MAX_UNREAD_SECONDS = 10;
const LIFE_CHECK_MS = 10_000;

interface ActiveRun {
  run: Run;
  kind: RunKind;
  /** Counted by the request that does the work. */
  seconds: number;
}

/** The runs of a route with no database. */
export function memoryRuns(): Runs {
  const active = new Map<string, ActiveRun>();
  // Both of these are in the order in which they expire.
  const finished = new Map<string, { run: Run; bytes: number; expiresAt: number }>();
  const startedCalls = new Map<string, number>();
  let finishedBytes = 0;

  /** Done on each use, since a timer would not outlive its request on every host. */
  function evict(): void {
    const now = Date.now();
    for (const [name, { bytes, expiresAt }] of finished) {
      if (expiresAt > now && finishedBytes <= MAX_FINISHED_BYTES) break;
      finished.delete(name);
      finishedBytes -= bytes;
    }
    for (const [name, expiresAt] of startedCalls) {
      if (expiresAt > now) break;
      startedCalls.delete(name);
    }
  }

  function keep(name: string, run: Run): void {
    // One curly quote makes a whole string take two bytes a character.
    const bytes = OVERHEAD_BYTES + 2 * (name.length + JSON.stringify(run.state).length);
    finished.set(name, { run, bytes, expiresAt: Date.now() + KEEP_FINISHED_MS });
    finishedBytes += bytes;
    evict();
  }

  function finish(name: string, entry: ActiveRun, final: FinalEvent): void {
    entry.run.publish(final);
    if (active.get(name) !== entry) return;
    active.delete(name);
    if (entry.kind === "tool") startedCalls.set(name, Date.now() + CALL_LIFETIME_MS);
    keep(name, entry.run);
  }

  function start(name: string, kind: RunKind): Claim {
    const run = new Run();
    const entry = { run, kind, seconds: 0 };
    let lastReadAt = 0;
    const stopCounting = every(1000, () => {
      entry.seconds++;
      if (run.hasReaders) lastReadAt = entry.seconds;
      if (kind === "reply" && entry.seconds - lastReadAt > MAX_UNREAD_SECONDS) run.end(INTERRUPTED);
    });
    active.set(name, entry);
    return {
      run,
      async finish(final) {
        stopCounting();
        finish(name, entry, final);
      },
      async release() {
        stopCounting();
        active.delete(name);
      },
    };
  }

  /** A serverless host may end the request that does the work, and say nothing. */
  function follow(name: string, entry: ActiveRun): RunFeed {
    return {
      get state() {
        return entry.run.state;
      },
      subscribe(listener) {
        const unsubscribe = entry.run.subscribe(listener);
        let seen = entry.seconds;
        const stopChecking = every(LIFE_CHECK_MS, () => {
          if (entry.seconds === seen) finish(name, entry, finalOfDeadRun(entry.kind));
          seen = entry.seconds;
        });
        return () => {
          unsubscribe();
          stopChecking();
        };
      },
    };
  }

  function lookUp(name: string): RunFeed | undefined {
    evict();
    const entry = active.get(name);
    if (entry) return follow(name, entry);
    const kept = finished.get(name)?.run;
    return kept ?? (startedCalls.has(name) ? Run.endedWith(UNKNOWN_OUTCOME) : undefined);
  }

  return {
    async claim(key, kind) {
      const name = nameOfRun(key);
      return lookUp(name) ? undefined : start(name, kind);
    },
    async find(key) {
      return lookUp(nameOfRun(key));
    },
    async cancel(key) {
      const name = nameOfRun(key);
      if (lookUp(name)) active.get(name)?.run.end(STOPPED);
      else keep(name, Run.endedWith(STOPPED));
    },
  };
}

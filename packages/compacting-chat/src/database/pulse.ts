import { sql } from "kysely";
import { every } from "../server/runs/timers.ts";
import { FIRST_HEAD, type Head } from "./chats.ts";
import { inBatches } from "./statements.ts";
import type { RunRow, Sql } from "./tables.ts";

const PULSE_MS = 250;

export interface ActiveRun extends Pick<RunRow, "id" | "kind" | "request" | "is_cancelled"> {
  /** Of its last patch. */
  position: number;
}

/** Where a chat stands, and which of its runs are under way. */
export interface Pulse {
  head: Head;
  runs: ActiveRun[];
}

/** Resolves to a reading that was taken after the call. While the database is down, it waits. */
export type NextPulse = (chat: string, signal: AbortSignal) => Promise<Pulse | undefined>;

interface Waiter {
  chat: string;
  resolve: (pulse: Pulse) => void;
}

/**
 * How an instance hears of what others did: two queries four times a second, however many pages
 * and runs wait, and none when nothing does. It needs no notifications, which poolers drop.
 */
export function createPulse(connect: () => Promise<Sql>, onFailure: () => void): NextPulse {
  const waiters = new Set<Waiter>();
  let stopTicking: (() => void) | undefined;
  let isReading = false;

  async function tick(): Promise<void> {
    if (isReading) return;
    const due = [...waiters];
    if (due.length === 0) {
      stopTicking?.();
      stopTicking = undefined;
      return;
    }
    isReading = true;
    try {
      const pulses = await read(await connect(), [...new Set(due.map(({ chat }) => chat))]);
      for (const waiter of due) waiter.resolve(pulses.get(waiter.chat)!);
    } catch {
      // Requests meet the same failure, and report it.
      onFailure();
    } finally {
      isReading = false;
    }
  }

  return (chat, signal) =>
    new Promise((resolve) => {
      const leave = (): void => settle(undefined);
      const waiter = { chat, resolve: settle };
      function settle(pulse: Pulse | undefined): void {
        waiters.delete(waiter);
        signal.removeEventListener("abort", leave);
        resolve(pulse);
      }
      if (signal.aborted) return resolve(undefined);
      signal.addEventListener("abort", leave);
      waiters.add(waiter);
      stopTicking ??= every(PULSE_MS, () => void tick());
    });
}

const lastPosition = sql<number>`(
  select coalesce(max(position), 0) from compacting_patches
  where chat = compacting_runs.chat and run_id = compacting_runs.id)`;

async function read(db: Sql, chats: string[]): Promise<Map<string, Pulse>> {
  const pulses = new Map(
    chats.map((chat): [string, Pulse] => [chat, { head: FIRST_HEAD, runs: [] }]),
  );
  // Runs first: the heads then hold the record that asked for each, and the result of any that ended.
  const runs = await inBatches(chats, (batch) =>
    db
      .selectFrom("compacting_runs")
      .select(["chat", "id", "kind", "request", "is_cancelled", lastPosition.as("position")])
      .where("chat", "in", batch)
      .where("beat_at", "is not", null),
  );
  const heads = await inBatches(chats, (batch) =>
    db
      .selectFrom("compacting_chats")
      .select(["chat", "life", "last_seq"])
      .where("chat", "in", batch),
  );
  for (const run of runs) pulses.get(run.chat)!.runs.push(run);
  for (const head of heads) pulses.get(head.chat)!.head = head;
  return pulses;
}

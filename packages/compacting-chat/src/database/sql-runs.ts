import { patchBetween, type RunState } from "../protocol/run.ts";
import type { FinalEvent } from "../protocol/wire.ts";
import {
  type Claim,
  INTERRUPTED,
  Run,
  type RunFeed,
  type RunKey,
  type Runs,
  STOPPED,
} from "../server/runs/run.ts";
import { addressOf } from "./address.ts";
import { flagCancelled } from "./cancel.ts";
import type { Connection } from "./connection.ts";
import { createPatchSaver, loadProgress, NO_PROGRESS, type Progress } from "./patches.ts";
import { beat, finishRun, insertRun, removeRun, type RunEntry } from "./run-rows.ts";
import type { RunId } from "./tables.ts";

const BEAT_MS = 5000;
/** How long a finished run waits for a database that is down. */
const SAVE_PATIENCE_MS = 5 * 60_000;

export interface SqlRuns extends Runs {
  /** What is saved of a run. Undefined if there is no such run. */
  progressOf(id: RunId, known: Progress): Promise<Progress | undefined>;
}

interface OwnRun {
  run: Run;
  saved: Progress;
}

/** Runs that any instance can join or cancel. Each goes on to its end, with or without a reader. */
export function sqlRuns({ connect, nextPulse }: Connection): SqlRuns {
  /** The runs that this instance works on. Their readers need not wait for the database. */
  const own = new Map<string, OwnRun>();
  const nameOf = ({ chat, id }: RunId): string => `${chat} ${id}`;
  const savePatch = createPatchSaver(connect);

  /** Saves what the run gains, and ends it if it was cancelled or its chat was deleted. */
  async function tend({ chat, id }: RunId, tended: OwnRun, signal: AbortSignal): Promise<void> {
    const { run } = tended;
    let position = 0;
    let beatAt = Date.now();
    for (let pulse; (pulse = await nextPulse(chat, signal));) {
      const row = pulse.runs.find((active) => active.id === id);
      if (!row || row.is_cancelled) run.end(STOPPED);
      const { state } = run;
      try {
        if (state !== tended.saved.state) {
          const patch = patchBetween(tended.saved.state, state);
          await savePatch({ chat, id, position: ++position, patch });
          tended.saved = { state, position };
        }
        if (Date.now() - beatAt < BEAT_MS) continue;
        await beat(await connect(), { chat, id });
        beatAt = Date.now();
      } catch {
        // The next patch holds this one too.
      }
    }
  }

  /** Resolves to how the run ended, which another instance may have decided first. */
  async function save(entry: RunEntry, state: RunState): Promise<FinalEvent> {
    const patience = AbortSignal.timeout(SAVE_PATIENCE_MS);
    for (let attempt = 1; ; attempt++) {
      try {
        const db = await connect();
        if (await finishRun(db, entry, state)) return state.final!;
        return (await loadProgress(db, entry))?.state.final ?? STOPPED;
      } catch (error) {
        // A pulse shows that the database answers, so failing after many is no outage.
        if (attempt === 10 || !(await nextPulse(entry.chat, patience))) throw error;
      }
    }
  }

  function start(entry: RunEntry): Claim {
    const run = new Run();
    const tending = new AbortController();
    const tended = { run, saved: NO_PROGRESS };
    own.set(nameOf(entry), tended);
    void tend(entry, tended, tending.signal);
    function leave(): void {
      tending.abort();
      own.delete(nameOf(entry));
    }
    return {
      run,
      async finish(final) {
        try {
          run.publish(await save(entry, { ...run.state, final }));
        } finally {
          run.publish(INTERRUPTED);
          leave();
        }
      },
      async release() {
        leave();
        await removeRun(await connect(), entry);
      },
    };
  }

  /** A run of another instance, read from its patches while someone listens. */
  function follow(id: RunId, first: Progress): RunFeed {
    const copy = new Run();
    copy.state = first.state;

    async function poll(signal: AbortSignal): Promise<void> {
      let known = first;
      for (let pulse; !copy.state.final && (pulse = await nextPulse(id.chat, signal));) {
        if (pulse.runs.find((run) => run.id === id.id)?.position === known.position) continue;
        try {
          const latest = await loadProgress(await connect(), id, known);
          copy.publish(latest ? patchBetween(known.state, latest.state) : INTERRUPTED);
          known = latest ?? known;
        } catch {
          // The next pulse tries again.
        }
      }
    }

    return {
      get state() {
        return copy.state;
      },
      subscribe(listener) {
        const polling = new AbortController();
        copy.subscribe(listener);
        void poll(polling.signal);
        return () => polling.abort();
      },
    };
  }

  return {
    async claim(key, kind, request) {
      const entry = { ...(await runIdOf(key)), kind, request };
      return (await insertRun(await connect(), entry)) ? start(entry) : undefined;
    },
    async find(key) {
      const id = await runIdOf(key);
      const run = own.get(nameOf(id))?.run;
      if (run) return run;
      const progress = await loadProgress(await connect(), id);
      return progress && follow(id, progress);
    },
    async progressOf(id, known) {
      const tended = own.get(nameOf(id));
      // Only the database knows whether the result of a run that is ending has been saved.
      return tended && !tended.run.isEnding
        ? tended.saved
        : loadProgress(await connect(), id, known);
    },
    async cancel(key) {
      const id = await runIdOf(key);
      const run = own.get(nameOf(id))?.run;
      if (run) run.end(STOPPED);
      else await flagCancelled(await connect(), id.chat, id.id);
    },
  };
}

async function runIdOf(key: RunKey): Promise<RunId> {
  return { chat: (await addressOf(key)).chat, id: key.runId };
}

import { openSummaryRun } from "../../conversation/log.ts";
import { type Prompt, promptForNextTurn, promptForReply } from "../../conversation/prompt.ts";
import { abortable } from "../../protocol/async.ts";
import { ChatError, toChatError } from "../../protocol/errors.ts";
import { onDemand } from "../../protocol/on-demand.ts";
import type { ChatContext } from "../context.ts";
import type { Retry } from "../options.ts";
import { type Goal, goalBySize, goalKeeping, goalOfEverything, goalToFit } from "./goals.ts";
import type { JobContext } from "./run-job.ts";

const DEFAULT_KEEP_TURNS = 2;
const MAX_REPLIES_TO_SKIP = 16;
const MAX_ROUNDS = 4;

const loadJobRunner = onDemand(() => import("./run-job.ts"));

/** Decides when to compact, and runs one compaction at a time. swap.ts shows what one does. */
export interface Compactor {
  /** Compacts now, or joins the compaction that is running. */
  compact: (keepTurns?: number) => Promise<void>;
  /** Called after each reply. */
  compactIfDue: () => void;
  /** Rejoins the summary that a reload cut off, if there is one. */
  resume: () => void;
  /** For a request that did not fit. Resolves to false if there is nothing left to summarise. */
  compactToFit: (tipId: string, sent: Prompt, signal: AbortSignal) => Promise<boolean>;
  /** Leaves no reply outside the summary, so that the system prompt and the tools may change. */
  compactEverything: (signal: AbortSignal) => Promise<void>;
  /** Leaves a background summary running, unless a turn waits for it or it waits to retry. */
  stopIfAwaited: () => void;
  /** Stops everything, and forgets past failures. */
  reset: () => void;
}

interface Compaction {
  aborter: AbortController;
  isBackingOff: boolean;
  done: Promise<ChatError | undefined>;
  resolve: (error: ChatError | undefined) => void;
}

type Context = JobContext & Pick<ChatContext, "getOptions">;

export function createCompactor(context: Context): Compactor {
  const { store, emit, getOptions, getPersistence } = context;
  let running: Compaction | undefined;
  let backoff = { failures: 0, repliesToSkip: 0, rangeTokens: Infinity };

  const getKeepTurns = (): number => getOptions().compaction?.keepTurns ?? DEFAULT_KEEP_TURNS;

  function start(goal: Goal, isForOverflow = false): Compaction {
    const { promise: done, resolve } = Promise.withResolvers<ChatError | undefined>();
    const compaction = { aborter: new AbortController(), isBackingOff: false, done, resolve };
    running = compaction;
    const throughId = store.getState().log.nodes.get(goal.goalId)?.messageId;
    store.setCompacting({ throughId });
    emit({ type: "compaction-started", throughId, tokens: store.getState().context.tokens });
    run(compaction, goal, isForOverflow).then(
      () => finish(compaction, undefined),
      (error: unknown) => finish(compaction, toChatError(error)),
    );
    return compaction;
  }

  async function run(compaction: Compaction, goal: Goal, isForOverflow: boolean): Promise<void> {
    const { signal } = compaction.aborter;
    const getSummaryId = (): string | undefined => {
      const { log } = store.getState();
      return promptForNextTurn(log, log.nodes.get(goal.tipId), goal.setAside).summary?.id;
    };
    const summaryId = getSummaryId();
    const lock = getPersistence()?.lock("summary", signal);
    try {
      const [{ runJob }] = await abortable(Promise.all([loadJobRunner(), lock]), signal);
      signal.throwIfAborted();
      // Another page wrote one for this branch while this one waited.
      if (getSummaryId() !== summaryId) return emit({ type: "compaction-discarded" });
      const onWait = (retry: Retry | undefined): void => {
        compaction.isBackingOff = retry !== undefined;
        if (retry) emit({ type: "retrying", request: "summary", ...retry });
      };
      const rangeLimit = {
        get: () => backoff.rangeTokens,
        set: (tokens: number) => void (backoff.rangeTokens = tokens),
      };
      await runJob(context, { goal, signal, onWait, isForOverflow, rangeLimit });
    } finally {
      lock?.then(({ release }) => release()).catch(() => {});
    }
  }

  function finish(compaction: Compaction, error: ChatError | undefined): void {
    if (running !== compaction) return;
    running = undefined;
    const failures = error ? backoff.failures + 1 : 0;
    backoff = {
      failures,
      repliesToSkip: error ? Math.min(2 ** (failures - 1), MAX_REPLIES_TO_SKIP) : 0,
      rangeTokens: error ? backoff.rangeTokens : 1.5 * backoff.rangeTokens,
    };
    store.setCompacting(undefined, error?.code === "stopped" ? undefined : error);
    if (error) emit({ type: "compaction-failed", error });
    compaction.resolve(error);
  }

  function stop(): void {
    const compaction = running;
    if (!compaction) return;
    const error = new ChatError("stopped", "The summary was stopped.");
    compaction.aborter.abort(error);
    finish(compaction, error);
  }

  /** Resolves to the compaction's error, if it had one. */
  async function waitFor(
    { done }: Compaction,
    signal: AbortSignal,
  ): Promise<ChatError | undefined> {
    const { compacting } = store.getState();
    if (compacting) store.setCompacting({ ...compacting, isBlocking: true });
    const error = await abortable(done, signal);
    signal.throwIfAborted();
    return error;
  }

  function resume(): void {
    const open = openSummaryRun(store.getState().log);
    if (open && !running) start({ ...open, setAside: open.range.setAside ?? [] });
  }

  return {
    async compact(keepTurns = getKeepTurns()) {
      // Asking again settles the last failure, even if there turns out to be nothing to summarise.
      if (!running) store.setCompacting(undefined);
      const goal = goalKeeping(store.getState(), keepTurns);
      await (running ?? (goal && start(goal)))?.done;
    },

    compactIfDue() {
      if (running || getOptions().compaction?.auto === false) return;
      // Fetched early, since a deploy may remove it before a long chat needs it.
      loadJobRunner().catch(() => {});
      const goal = goalBySize(store.getState(), getKeepTurns());
      if (!goal || backoff.repliesToSkip-- > 0) return;
      resume();
      if (!running && goal !== "not-worthwhile") start(goal);
    },

    resume,

    async compactToFit(tipId, sent, signal) {
      const getPrompt = (): Prompt => {
        const { log } = store.getState();
        return promptForReply(log, log.nodes.get(tipId)!, sent.setAside);
      };
      const prompt = getPrompt();
      if (prompt.summary !== sent.summary) return true;
      // How one that was already running ends does not matter: the request is tried again.
      if (running) return waitFor(running, signal).then(() => true);

      const { leftOuts } = store.getState().log;
      const goal = goalToFit(store.getState(), tipId, prompt, getKeepTurns());
      if (!goal) return false;
      const error = await waitFor(start(goal, true), signal);
      if (error) throw error;
      const hasLeftOut = store.getState().log.leftOuts.length > leftOuts.length;
      return hasLeftOut || getPrompt().summary !== sent.summary;
    },

    async compactEverything(signal) {
      while (running) await waitFor(running, signal);
      // More than one round is needed when another tab's summary, or a left-out message, ends one.
      for (let round = 0; round < MAX_ROUNDS; round++) {
        const goal = goalOfEverything(store.getState());
        if (!goal) return;
        const error = await waitFor(start(goal), signal);
        if (error) throw error;
      }
      if (!goalOfEverything(store.getState())) return;
      throw new ChatError("no-summary", "The conversation could not be summarized.");
    },

    stopIfAwaited() {
      if (running?.isBackingOff || store.getState().compacting?.isBlocking) stop();
    },

    reset() {
      stop();
      backoff = { failures: 0, repliesToSkip: 0, rangeTokens: Infinity };
    },
  };
}

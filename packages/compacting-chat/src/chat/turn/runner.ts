import { abortable } from "../../protocol/async.ts";
import { ChatError, toChatError } from "../../protocol/errors.ts";
import { callSafely } from "../options.ts";
import { ownsBranch } from "../store/data.ts";
import { waitingMessages } from "../store/selectors.ts";
import { type Command, perform, restoreBranch } from "./commands.ts";
import type { TurnContext } from "./converse.ts";
import { openCallsIn } from "./progress.ts";
import { stopReply } from "./reply-run.ts";

export interface TurnRunner {
  /** Resolves when the runner is idle again. */
  enqueue: (...commands: Command[]) => Promise<void>;
  /** Drops all commands. It takes effect before it returns, so that a send may follow at once. */
  stop: () => void;
  /** Runs what was held because the chat could not be loaded or locked. */
  releaseHeld: () => void;
  /** Whether messages were left waiting by a stop or a change of branch. */
  isQueuePaused: () => boolean;
}

/** Commands that run one after another, under one lock. A failure or a stop drops the rest. */
interface Batch {
  commands: Command[];
  aborter: AbortController;
  /** Where the branch ended when the current command began. */
  previousTipId?: string;
  done: Promise<void>;
  resolve: () => void;
}

export function createTurnRunner(context: TurnContext): TurnRunner {
  const { store, compactor, getPersistence, getOptions } = context;
  let active: Batch | undefined;
  let held: Command[] = [];
  let isQueuePaused = false;

  function enqueue(...commands: Command[]): Promise<void> {
    if (commands.some(({ type }) => type === "drain-queue")) isQueuePaused = false;
    if (active) {
      // Every command takes up an unfinished turn in its own way, so an earlier `resume` is moot.
      const waiting = active.commands.filter(
        ({ type }) => type !== "resume" || commands.length === 0,
      );
      active.commands = [...waiting, ...commands];
      if (store.getState().phase !== "starting") store.queueUnsent();
      return active.done;
    }
    const { promise: done, resolve } = Promise.withResolvers<void>();
    active = { commands: [...held, ...commands], aborter: new AbortController(), done, resolve };
    held = [];
    void run(active);
    return done;
  }

  async function run(batch: Batch): Promise<void> {
    const { signal } = batch.aborter;
    store.startTurn();
    const lock = getPersistence()?.lock("turn", signal, showWait);
    try {
      if (lock) await enter(batch, lock);
      for (let command; (command = batch.commands.shift());) {
        signal.throwIfAborted();
        batch.previousTipId = store.getState().tipId;
        if (command.type !== "drain-queue") store.queueUnsent();
        if (!ownsBranch(store.getState())) store.claimBranch();
        signal.throwIfAborted();
        await perform(context, command, signal);
        signal.throwIfAborted();
        settleBranch(batch);
      }
      finish(batch, undefined);
    } catch (error) {
      finish(batch, toChatError(error));
    } finally {
      lock?.then(({ release }) => release()).catch(() => {});
    }
  }

  function showWait(reason: "loading" | "other-page"): void {
    store.queueUnsent();
    if (reason === "other-page") store.setPhase("waiting");
  }

  async function enter(batch: Batch, lock: Promise<{ catchUpError?: ChatError }>): Promise<void> {
    const { signal } = batch.aborter;
    const { catchUpError } = await abortable(lock, signal).catch((error: unknown) => {
      if (!signal.aborted) held = batch.commands.filter(isWorthHolding);
      throw error;
    });
    // A message may go on without the newest records, since it can at worst start a branch. A call
    // may not, since another device may have run it.
    const mayRunCalls =
      openCallsIn(store.getState()).length > 0 &&
      batch.commands.some(({ type }) => ["answer-calls", "retry", "resume"].includes(type));
    if (catchUpError && mayRunCalls) throw catchUpError;
  }

  /** What the person typed or asked for, which the chat's state would not bring back. */
  function isWorthHolding({ type }: Command): boolean {
    if (type === "drain-queue") return waitingMessages(store.getState()).length > 0;
    return type === "edit" || type === "regenerate";
  }

  function settleBranch({ previousTipId }: Batch): void {
    restoreBranch(store, store.getState().log.nodes.get(previousTipId ?? ""));
  }

  function finish(batch: Batch, error: ChatError | undefined): void {
    if (active !== batch) return;
    store.queueUnsent();
    if (ownsBranch(store.getState())) settleBranch(batch);
    // A stop is no failure, also when another page made it.
    const failure = error?.code === "stopped" ? undefined : error;
    const { setupSwitch } = store.getState().log;
    if (failure && setupSwitch?.status === "pending") {
      store.record({ kind: "switch", status: "failed", setup: setupSwitch.setup });
    }
    // A subscriber to the changes above may have stopped the batch, and begun another.
    if (active !== batch) return;
    active = undefined;
    store.endTurn(failure);
    if (failure) callSafely(getOptions().onError, failure);
    batch.resolve();
  }

  function stop(): void {
    const batch = active;
    held = [];
    isQueuePaused = waitingMessages(store.getState()).length > 0;
    batch?.aborter.abort(new ChatError("stopped", "The turn was stopped."));
    stopReply(context);
    compactor.stopIfAwaited();
    if (batch) finish(batch, undefined);
  }

  function releaseHeld(): void {
    if (held.length > 0 && !active) void enqueue();
  }

  return { enqueue, stop, releaseHeld, isQueuePaused: () => isQueuePaused };
}

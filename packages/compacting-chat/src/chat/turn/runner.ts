import { abortable, deferred } from "../../protocol/async.ts";
import { ChatError, toChatError } from "../../protocol/errors.ts";
import { callSafely } from "../options.ts";
import { ownsBranch } from "../store/data.ts";
import { waitingMessages } from "../store/selectors.ts";
import { type Command, perform, restoreBranch } from "./commands.ts";
import type { TurnContext } from "./converse.ts";
import { stopReply } from "./reply-run.ts";

export interface TurnRunner {
  /** Resolves when the runner is idle again. */
  enqueue: (...commands: Command[]) => Promise<void>;
  /** Drops all commands. It takes effect before it returns, so that a send may follow at once. */
  stop: () => void;
  /** Sends what was held because the chat could not be loaded or locked. */
  releaseHeld: () => void;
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
  let isHeld = false;

  function enqueue(...commands: Command[]): Promise<void> {
    if (active) {
      // Every command takes up an unfinished turn in its own way, so an earlier `resume` is moot.
      const waiting = active.commands.filter(
        ({ type }) => type !== "resume" || commands.length === 0,
      );
      active.commands = [...waiting, ...commands];
      if (store.getState().phase !== "starting") store.queueUnsent();
      return active.done;
    }
    const [done, resolve] = deferred();
    const batch = (active = { commands, aborter: new AbortController(), done, resolve });
    void run(batch);
    return done;
  }

  async function run(batch: Batch): Promise<void> {
    const { signal } = batch.aborter;
    isHeld = false;
    store.startTurn();
    const lock = getPersistence()?.lock("turn", signal, showWait);
    try {
      if (lock) await enter(batch, lock);
      for (let command; (command = batch.commands.shift());) {
        signal.throwIfAborted();
        batch.previousTipId = store.getState().tipId;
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
      if (!signal.aborted) isHeld = batch.commands.some(({ type }) => type === "drain-queue");
      throw error;
    });
    // A message may go on without the newest records, since it can at worst start a branch. A call
    // may not, since another device may have run it.
    const mayRunCalls = batch.commands.some(({ type }) => type === "answer-calls");
    if (catchUpError && mayRunCalls) throw catchUpError;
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
    isHeld = false;
    batch?.aborter.abort(new ChatError("stopped", "The turn was stopped."));
    stopReply(context);
    compactor.stopIfAwaited();
    if (batch) finish(batch, undefined);
  }

  function releaseHeld(): void {
    // With nothing to send, a new batch would only clear the error that offers a retry.
    const hasMessages = isHeld && waitingMessages(store.getState()).length > 0;
    if (hasMessages && !active) void enqueue({ type: "drain-queue" });
  }

  return { enqueue, stop, releaseHeld };
}

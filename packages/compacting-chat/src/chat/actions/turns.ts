import { needsOlderAt } from "../../conversation/prompt.ts";
import { toolOutput } from "../../conversation/tool-output.ts";
import { denial } from "../../conversation/tool-results.ts";
import { lastShownTip } from "../../conversation/tree.ts";
import type { Approval } from "../../conversation/message.ts";
import type { Compactor } from "../compaction/compactor.ts";
import type { ChatContext } from "../context.ts";
import { copyOf } from "../input.ts";
import { loadWhile } from "../load-older.ts";
import { checkLimits } from "../options.ts";
import type { ChatActions } from "../state.ts";
import { type Decision, runAtTip } from "../store/data.ts";
import { until } from "../store/until.ts";
import type { Command } from "../turn/commands.ts";
import type { TurnRunner } from "../turn/runner.ts";
import { messageById } from "./messages.ts";
import {
  dropFailedSwitch,
  dropSwitch,
  pendingSwitch,
  renewFailedSwitch,
  switchSetup,
} from "./setup.ts";

type TurnActions = Pick<
  ChatActions,
  | "stop"
  | "retry"
  | "regenerate"
  | "switchBranch"
  | "resumeQueue"
  | "approve"
  | "deny"
  | "answer"
  | "compact"
  | "switchSetup"
>;

type Context = Pick<ChatContext, "store" | "getPersistence"> & {
  runner: TurnRunner;
  compactor: Pick<Compactor, "compact">;
  stopWaitingForFiles: () => void;
};

export function createTurnActions(context: Context): TurnActions {
  const { store, runner, compactor } = context;

  async function decide(open: Approval[], id: string, decision: Decision): Promise<void> {
    if (!open.some((call) => call.id === id)) return;
    store.decide(id, decision);
    const queue: Command[] = runner.isQueuePaused() ? [] : [{ type: "drain-queue" }];
    await runner.enqueue({ type: "answer-calls" }, ...pendingSwitch(store), ...queue);
  }

  function stop(): void {
    runner.stop();
    dropSwitch(store);
    context.stopWaitingForFiles();
  }

  return {
    stop,
    retry() {
      if (store.getState().phase !== "idle") return runner.enqueue();
      renewFailedSwitch(store);
      return runner.enqueue({ type: "retry" }, ...pendingSwitch(store), { type: "drain-queue" });
    },
    regenerate(given) {
      // `onClick={regenerate}` passes an event.
      const id = typeof given === "string" ? given : undefined;
      // The reply that is streaming is not in the log, and is a reply to the last question.
      const isStreaming = id === runAtTip(store.getState())?.runId;
      if (id !== undefined && !isStreaming) messageById(store, id);
      runner.stop();
      dropFailedSwitch(store);
      return runner.enqueue(
        { type: "regenerate", id: isStreaming ? undefined : id },
        ...pendingSwitch(store),
      );
    },
    switchBranch(id) {
      messageById(store, id);
      stop();
      store.showBranch(lastShownTip(store.getState().log.nodes.get(id))!.record.id);
    },
    resumeQueue() {
      dropFailedSwitch(store);
      return runner.enqueue({ type: "drain-queue" });
    },
    approve: (id) => decide(store.getState().approvals, id, "approved"),
    deny(id, reason) {
      const { approvals, inputRequests } = store.getState();
      // A cancelled `prompt()` gives null, which must still deny.
      const outcome = denial(typeof reason === "string" ? reason : undefined);
      return decide([...approvals, ...inputRequests], id, outcome);
    },
    answer: (id, value) =>
      decide(store.getState().inputRequests, id, { content: toolOutput(copyOf(value)) }),
    async compact(options) {
      const keepTurns = options?.keepTurns ?? undefined;
      checkLimits({ compaction: { keepTurns } });
      if (store.getState().isHydrating) await until(store, ({ isHydrating }) => !isHydrating);
      const needsOlder = (): boolean => needsOlderAt(store.getState().log, store.getState().tipId);
      if (needsOlder()) await loadWhile(context, needsOlder);
      dropFailedSwitch(store);
      await compactor.compact(keepTurns);
    },
    switchSetup: (name) => switchSetup(store, runner, name),
  };
}

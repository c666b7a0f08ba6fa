import { nanoid } from "nanoid";
import { nextTime } from "../../conversation/log.ts";
import { FORMAT_VERSION, nameOf } from "../../conversation/records.ts";
import type { Store } from "../store/store.ts";
import { until } from "../store/until.ts";
import type { Command } from "../turn/commands.ts";
import type { TurnRunner } from "../turn/runner.ts";

// A switch of setup is recorded when it is asked for, so that it outlives a reload. The turn runner
// carries it out once no turn and no approval is in its way.

/** Resolves with the switch, not with the queued turns that follow it. */
export async function switchSetup(
  store: Store,
  runner: TurnRunner,
  name: string,
): Promise<boolean> {
  const setup = nameOf(name);
  const { messageIds, phase, isHydrating, isSeeded, storageError, queue, log } = store.getState();
  const isEmpty = messageIds.length + queue.length === 0 && (isSeeded || log.nodes.size === 0);
  if (isEmpty && phase === "idle" && !isHydrating && !storageError) {
    // Choosing a setup is no reason to save an empty chat. It is saved with the first message.
    store.seed([{ v: FORMAT_VERSION, kind: "setup", id: nanoid(), at: nextTime(log), setup }]);
    return true;
  }
  store.record({ kind: "switch", status: "pending", setup });
  void runner.enqueue({ type: "switch-setup" });
  await until(store, ({ pendingSetup }) => !pendingSetup || pendingSetup.status === "failed");
  return store.getState().setup === setup;
}

/** The command to queue behind others, if a switch is waiting for them. */
export function pendingSwitch(store: Store): Command[] {
  return store.getState().log.setupSwitch?.status === "pending" ? [{ type: "switch-setup" }] : [];
}

export function renewFailedSwitch(store: Store): void {
  const { pendingSetup } = store.getState();
  if (pendingSetup?.status !== "failed") return;
  store.record({ kind: "switch", status: "pending", setup: pendingSetup.name });
}

/** The person goes on under the old setup. */
export function dropFailedSwitch(store: Store): void {
  if (store.getState().pendingSetup?.status === "failed") dropSwitch(store);
}

export function dropSwitch(store: Store): void {
  if (store.getState().pendingSetup) store.record({ kind: "switch", status: "ended" });
}

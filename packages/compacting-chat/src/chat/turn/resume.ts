import { pendingSwitch } from "../actions/setup.ts";
import type { Store } from "../store/store.ts";
import { canRejoin, isCutOff } from "./progress.ts";
import type { TurnRunner } from "./runner.ts";

/** Takes up what a reload or another page has left unfinished, once that page lets go of it. */
export function resumeWork(store: Store, runner: TurnRunner): void {
  const data = store.getState();
  const isUnfinished = canRejoin(data) || isCutOff(data);
  const resume = isUnfinished ? [{ type: "resume", tipId: data.tipId } as const] : [];
  const commands = [...resume, ...pendingSwitch(store)];
  if (commands.length > 0) void runner.enqueue(...commands);
}

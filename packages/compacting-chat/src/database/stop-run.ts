import type { Runs } from "../server/runs/run.ts";
import type { ChatAddress } from "./address.ts";

/** Stops a run, and resolves once its result is saved or `signal` aborts. */
export async function stopRun(
  runs: Runs,
  address: ChatAddress,
  runId: string,
  signal?: AbortSignal,
): Promise<void> {
  const key = { ...address, runId };
  await runs.cancel(key);
  const feed = await runs.find(key);
  if (!feed || feed.state.final || signal?.aborted) return;
  await new Promise<void>((resolve) => {
    const unsubscribe = feed.subscribe(() => feed.state.final && leave());
    signal?.addEventListener("abort", leave);
    function leave(): void {
      unsubscribe();
      resolve();
    }
  });
}

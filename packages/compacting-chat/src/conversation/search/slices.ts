/** Well under 50 ms, which leaves room for the step that runs over and for a slow device. */
const SLICE_MS = 10;

/** Long work, written as a generator that yields wherever it may be paused. */
export type Steps<Result = void> = Generator<void, Result>;

/** Runs the steps in slices, between which the page can render and a server can serve others. */
export async function runInSlices<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
    await nextTask();
  }
}

/** Not a timer, since a hidden tab runs only one a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

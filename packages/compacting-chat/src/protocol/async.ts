/** Rejects on abort, also when the work itself ignores the signal. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Runs `cleanUp` at the very moment of an abort during `work`, before `stop` returns. */
export async function onAbort<T>(
  signal: AbortSignal,
  cleanUp: () => void,
  work: () => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  signal.addEventListener("abort", cleanUp);
  try {
    const result = await abortable(work(), signal);
    signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener("abort", cleanUp);
  }
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): Promise<void> => new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  return onAbort(signal, () => clearTimeout(timer), wait);
}

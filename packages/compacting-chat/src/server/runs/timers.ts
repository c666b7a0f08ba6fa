/** Repeats a task without keeping Node alive. Returns a function that stops it. */
export function every(ms: number, task: () => void): () => void {
  const timer = setInterval(task, ms);
  // Only Node's timers are objects.
  (timer as { unref?: () => void }).unref?.();
  return () => clearInterval(timer);
}

import { hash } from "node:crypto";
import { onTestFinished } from "vitest";

let pending = 0;

/** Whether the thread pool still owes an answer. */
export const isEncrypting = () => pending > 0;

/** Puts the work that fake timers do not reach in a fixed order, so that a sequence replays exactly. */
export function tameRealTime() {
  const subtle: any = crypto.subtle;
  let last: Promise<unknown> = Promise.resolve();
  // Plain functions, since a spy would keep every call of a long run.
  for (const name of ["importKey", "deriveKey", "encrypt", "decrypt", "sign"]) {
    const real = subtle[name].bind(subtle);
    replace(subtle, name, (...args) => {
      pending++;
      const result = last.then(() => real(...args));
      last = result.catch(() => {}).then(() => pending--);
      return result;
    });
  }
  replace(subtle, "digest", async (algorithm, bytes) => {
    return Uint8Array.from(hash(algorithm, bytes, "buffer")).buffer;
  });
  replace(AbortSignal, "timeout", (ms) => {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(new DOMException("Timed out", "TimeoutError")), ms);
    return timeout.signal;
  });
}

function replace(owner, name, standIn) {
  const real = owner[name];
  owner[name] = standIn;
  onTestFinished(() => void (owner[name] = real));
}

import { sleep } from "../../protocol/async.ts";
import type { ChatError } from "../../protocol/errors.ts";
import type { Retry } from "../options.ts";

export const MAX_ATTEMPTS = 4;
const MAX_DELAY_MS = 60_000;

/** Called with the retry before a wait, and with `undefined` after it. */
export type OnWait = (retry: Retry | undefined) => void;

/** Waits for this attempt's turn, or throws the error if trying again is for the person to choose. */
export async function backOff(
  error: ChatError,
  attempt: number,
  onWait: OnWait,
  signal: AbortSignal,
): Promise<void> {
  const backoff = 250 * 2 ** (attempt - 1) * (1 - Math.random() / 4);
  const delayMs = Math.round(error.details.retryAfterMs ?? backoff);
  // Offline, a paid request that fires by itself on reconnecting would be a surprise.
  const waitsForPerson = error.code === "offline" || error.code === "interrupted";
  if (!error.retryable || waitsForPerson || delayMs > MAX_DELAY_MS) throw error;
  onWait({ attempt, delayMs, error });
  await sleep(delayMs, signal);
  onWait(undefined);
}

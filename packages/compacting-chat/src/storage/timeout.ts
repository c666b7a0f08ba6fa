import { ChatError } from "../protocol/errors.ts";

export const TIMEOUT_MS = 20_000;

/** A storage call that never settles must not hold up all those after it. */
export async function withTimeout<T>(call: Promise<T>, ms = TIMEOUT_MS): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    const message = `storage gave no answer in ${Math.round(ms / 1000)} seconds`;
    timer = setTimeout(() => reject(new ChatError("timeout", message)), ms);
  });
  try {
    return await Promise.race([call, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

export function hasCode(error: unknown, ...codes: ChatError["code"][]): error is ChatError {
  return error instanceof ChatError && codes.includes(error.code);
}

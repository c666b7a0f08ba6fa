import { abortable } from "../protocol/async.ts";
import type { ChatContext } from "./context.ts";

/** Loads older records for as long as they are needed and storage has more. Rejects if it fails. */
export async function loadWhile(
  { store, getPersistence }: Pick<ChatContext, "store" | "getPersistence">,
  isNeeded: () => boolean,
  signal = new AbortController().signal,
): Promise<void> {
  // Each round links the tree anew, so the rounds double in size.
  for (let pages = 1; store.getState().log.isPartial && isNeeded(); pages *= 2) {
    const error = await abortable(getPersistence()!.loadOlder(pages), signal);
    if (error) throw error;
  }
  signal.throwIfAborted();
}

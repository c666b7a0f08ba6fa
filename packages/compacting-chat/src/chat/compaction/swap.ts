import type { Store } from "../store/store.ts";
import type { Mutate } from "./mutation.ts";
import type { Summarizer } from "./summarizer.ts";

/**
 * The swap, from start to end. It loops because a chat too large for one request is summarised in
 * steps, and because a failed request may be worth another try with a different range.
 */
export async function summarizeAndSwap(
  store: Pick<Store, "applyCompaction">,
  summarizer: Summarizer,
  mutate: Mutate,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    // 1. Snapshot: fix the range to summarise, by the id of its last message. Records never change,
    //    so nothing that happens in the chat from now on can alter that range.
    const snapshot = summarizer.takeSnapshot();
    if (!snapshot) return;

    // 2. Mutation: ask the route for the API's signed summary. This can take minutes. No turn waits
    //    for it, and each new message is added to the log after the range.
    const variables = { throughId: snapshot.throughMessageId };
    const summary = await mutate(variables, () => summarizer.requestSummary(snapshot));
    signal.throwIfAborted();

    // 3. Apply: add one record, which says that this summary stands for that range. No message is
    //    removed or copied, so the turns added meanwhile stay, and so does a reply that is streaming.
    if (summary) store.applyCompaction(snapshot.run.range, summary);

    // 4. The next request: `promptForReply` in conversation/prompt.ts finds that record, and sends
    //    the summary followed by every message after its range, thinking included.
  }
}

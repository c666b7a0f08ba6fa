import { ChatError } from "../../protocol/errors.ts";
import type { WatchEvent } from "../../protocol/stored-chat.ts";
import type { Call } from "../call.ts";
import { sseResponse } from "../runs/sse.ts";
import type { ChatWatcher } from "./store.ts";

const MAX_STREAMS_PER_USER = 50;
/** The page then connects again, and so passes `authorize` again. */
const STREAM_LIFETIME_MS = 5 * 60_000;

/** One stream for all the chats that a page shows. */
export function watchResponse(
  { context, signal, watching }: Call,
  watchers: ChatWatcher[],
): Response {
  const userId = String(context.user.id);
  const count = watching.get(userId) ?? 0;
  if (count >= MAX_STREAMS_PER_USER) {
    throw new ChatError("rate-limited", `A user can have ${MAX_STREAMS_PER_USER} pages in view.`);
  }
  watching.set(userId, count + 1);
  const closing = new AbortController();
  const endsAt = Date.now() + STREAM_LIFETIME_MS;

  return sseResponse(signal, {
    async next() {
      while (!closing.signal.aborted && Date.now() < endsAt) {
        const pages = await Promise.all(watchers.map((watcher) => watcher(closing.signal)));
        const events = pages.flatMap((page, index): WatchEvent[] =>
          page ? [{ index, page }] : [],
        );
        if (events.length > 0) return events;
      }
      return undefined;
    },
    close() {
      closing.abort();
      const left = watching.get(userId)! - 1;
      if (left === 0) watching.delete(userId);
      else watching.set(userId, left);
    },
  });
}

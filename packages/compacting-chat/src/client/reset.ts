import { createLog } from "../conversation/log.ts";
import { cancelCompaction } from "./compaction.ts";
import type { Session } from "./session.ts";
import { stop } from "./turn.ts";

/** Empties the chat in memory. */
export function reset(session: Session): void {
  const { saver } = session;
  // What the stop stores belongs to the chat that is going.
  session.saver = undefined;
  stop(session);
  cancelCompaction(session);
  session.saver = saver;
  session.clears++;
  session.log = createLog();
  session.path = [];
  session.retryPath = session.compactionError = undefined;
  session.decisions.clear();
  session.backoff = { failures: 0, repliesToSkip: 0 };
  session.publish({ error: undefined });
}

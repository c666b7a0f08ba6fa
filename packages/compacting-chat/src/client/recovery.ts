import { type Blame, blameFor } from "../conversation/blame.ts";
import { type History, summaryById } from "../conversation/history.ts";
import { factId } from "../conversation/log.ts";
import { blockOf, entryIndex } from "../conversation/request.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { DroppedThinking } from "../protocol/wire.ts";
import { sleep } from "./async.ts";
import type { Retry } from "./options.ts";
import type { Session } from "./session.ts";

const MAX_ATTEMPTS = 4;
const MAX_DELAY_MS = 60_000;

/**
 * The one place that retries. The returned function resolves when the request is worth another
 * attempt, after a repair or a wait, and otherwise throws the error. `onWait` brackets each wait.
 */
export function createRecovery(
  session: Session,
  request: "reply" | "summary",
  signal: AbortSignal,
  onWait: (retry: Retry | undefined) => void,
): (error: ChatError, history: History) => Promise<void> {
  let attempt = 1;
  return async (error, history) => {
    if (++attempt > MAX_ATTEMPTS) throw error;
    if (leaveOut(session, blameFor(session.log, history, error))) return;
    const backoff = 250 * 2 ** (attempt - 1) * (1 - Math.random() / 4);
    const delayMs = Math.round(error.details.retryAfterMs ?? backoff);
    // Offline, a request that fires by itself on reconnecting would be a surprise.
    const waitsForPerson = error.code === "offline" || error.code === "interrupted";
    if (!error.retryable || waitsForPerson || delayMs > MAX_DELAY_MS) throw error;
    onWait({ attempt, delayMs, error });
    session.emit({ type: "retrying", request, attempt, delayMs, error });
    await sleep(delayMs, signal);
    onWait(undefined);
  };
}

export function isOverflow({ code }: ChatError): boolean {
  return code === "context-overflow" || code === "body-too-large";
}

/** Returns whether anything new was left out. */
export function leaveOut(session: Session, blame: Blame | undefined): boolean {
  if (!blame) return false;
  const { log } = session;
  const { reason } = blame;
  const fresh = blame.ids.filter((id) => !log.records.has(factId(reason, id)));
  for (const targetId of fresh) {
    session.record({ kind: "left-out", id: factId(reason, targetId), targetId, reason });
  }
  session.publish();
  for (const id of fresh) {
    const place = log.places.get(summaryById(log, id)?.ticket.throughId ?? id);
    const owner =
      place?.node.id === id && place.node.kind === "operator" ? place.children[0] : place;
    session.emit({ type: "left-out", messageId: owner?.messageId, reason });
  }
  return fresh.length > 0;
}

export function reportDrops(session: Session, history: History, drops: DroppedThinking[]): void {
  for (const { messageIndex, blockIndex, reason, cause } of drops) {
    const entry = history.entries[entryIndex(history, messageIndex)];
    const block = entry?.content[blockIndex];
    if (!block) continue;
    const { id: targetId, ...where } = blockOf(entry, block);
    const id = factId("dropped", targetId);
    // A reply and a summary under way at once can both meet the same drop.
    if (session.log.records.has(id)) continue;
    session.record({ kind: "dropped", id, targetId });
    session.emit({ type: "thinking-dropped", ...where, reason, cause });
  }
}

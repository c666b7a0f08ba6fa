import { hopelessEntry, largestOf, refusedTurn } from "../conversation/blame.ts";
import { type History, historyOf } from "../conversation/history.ts";
import { measure } from "../conversation/size.ts";
import { awaitsReply, isBrokenOff } from "../conversation/turn.ts";
import { isBlankText, isToolCall } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import { compactIfDue, compactToFit } from "./compaction.ts";
import { createRecovery, isOverflow, leaveOut } from "./recovery.ts";
import type { Session } from "./session.ts";
import { type Attempt, streamReply } from "./stream-reply.ts";

/** Gets the next reply, mending what stands in its way. Returns false for an empty one. */
export async function requestReply(session: Session, signal: AbortSignal): Promise<boolean> {
  const recover = createRecovery(session, "reply", signal, (retrying) =>
    session.publish({ retrying }),
  );
  const { path } = session;
  let moreRoom = false;

  for (;;) {
    signal.throwIfAborted();
    // A reply that ran out of room stays beside the one that replaces it.
    session.path = path;
    session.publish();
    // Derived anew for each attempt, so that a summary is used as soon as it has landed.
    const history = historyOf(session.log, path);
    const attempt = await streamReply(session, history, moreRoom, signal);
    signal.throwIfAborted();
    const { error, stopReason, isStored } = attempt;

    if (error) {
      if (isStored) throw error;
      await (isOverflow(error)
        ? makeRoom(session, history, error, signal)
        : recover(error, history));
      if (!awaitsReply(session.log, path)) throw aboutTip(session, error);
    } else if (stopReason === "refusal") {
      leaveOut(session, refusedTurn(session.log, history, path));
      throw aboutTip(session, new ChatError("refusal", "The model declined to answer this."));
    } else if (stopReason === "model_context_window_exceeded") {
      if (!(await compactToFit(session, path, history, signal))) throw truncated();
    } else if (stopReason === "max_tokens" && !isUsable(attempt)) {
      if (moreRoom) throw truncated();
      moreRoom = true;
    } else {
      const isInvalid = ["tool_use", "schema_enforcement_failed"].includes(stopReason);
      if (isInvalid && (!isStored || isBrokenOff(session.path.at(-1)!))) {
        throw new ChatError("invalid-output", "The model's output was not valid.");
      }
      compactIfDue(session);
      return isStored;
    }
  }
}

/** A cut-off text is still an answer. A cut-off call, or thinking alone, is not. */
function isUsable({ content }: Attempt): boolean {
  const hasText = content.some((block) => block.type === "text" && !isBlankText(block));
  return hasText && !content.some(isToolCall);
}

/** Shrinks the history: by a summary if that can help, or else by leaving out the largest part. */
async function makeRoom(
  session: Session,
  history: History,
  error: ChatError,
  signal: AbortSignal,
): Promise<void> {
  const { limits, route, path } = session;
  const size = measure(history, route.setupTokens);
  if (route.setupTokens >= limits.window) throw error;
  const hopeless = hopelessEntry(history, size, limits, error.details.tokens);
  if (!hopeless && (await compactToFit(session, path, history, signal))) return;
  const unit = error.code === "body-too-large" ? "bytes" : "tokens";
  if (!leaveOut(session, largestOf(hopeless ? [hopeless] : history.entries, unit))) throw error;
}

function aboutTip({ path }: Session, error: ChatError): ChatError {
  const details = { messageId: path.at(-1)?.messageId };
  return isOverflow(error)
    ? new ChatError("message-too-large", "This message is too large to send.", details)
    : new ChatError(error.code, error.message, details);
}

function truncated(): ChatError {
  return new ChatError("truncated", "The reply ran out of room before it was complete.");
}

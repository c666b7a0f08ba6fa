import { refusedTurn } from "../../conversation/leave-out.ts";
import { type Prompt, promptForReply, promptOfRun } from "../../conversation/prompt.ts";
import { contentOf, stopReasonOf } from "../../conversation/run-records.ts";
import { measure } from "../../conversation/size.ts";
import type { TreeNode } from "../../conversation/tree.ts";
import { awaitsReply, isBrokenOff } from "../../conversation/turn-state.ts";
import { abortable } from "../../protocol/async.ts";
import { isBlankText, isToolCall } from "../../protocol/blocks.ts";
import { ChatError, isOverflow } from "../../protocol/errors.ts";
import type { Compactor } from "../compaction/compactor.ts";
import type { ChatContext } from "../context.ts";
import { loadWhile } from "../load-older.ts";
import { createRecovery, leaveOut, loadBlame } from "../recovery.ts";
import { limitsOf, routeOf, runAtTip, tipOf } from "../store/data.ts";
import { failureOf, refusalOf } from "../transport/follow-run.ts";
import { type Attempt, readReply, showRetries, startReply } from "./reply-run.ts";

type Context = Omit<ChatContext, "checkUser"> & {
  compactor: Pick<Compactor, "compactIfDue" | "compactToFit">;
};

/**
 * Gets the reply at the tip, by rejoining its run or by asking, and recovers from what stands in
 * its way. Resolves to false for an empty reply.
 */
export async function requestReply(context: Context, signal: AbortSignal): Promise<boolean> {
  const { store, compactor } = context;
  const recovery = createRecovery(context, showRetries(context), signal);
  const tipId = store.getState().tipId!;
  // Looked up each time, since loading older records links the tree anew.
  const getTip = (): TreeNode => store.getState().log.nodes.get(tipId)!;
  const getPrompt = (): Prompt =>
    promptForReply(store.getState().log, getTip(), recovery.getSetAside());
  let moreRoom = false;

  for (;;) {
    signal.throwIfAborted();
    // A reply that ran out of room stays beside the one that replaces it.
    if (store.getState().tipId !== tipId) store.moveTip(tipId);
    const open = runAtTip(store.getState());
    // Derived anew for each attempt, so that a summary is used as soon as it has landed.
    const prompt = open ? promptOfRun(store.getState().log, open) : getPrompt();
    if (!open && prompt.needsOlder) {
      await loadWhile(context, () => getPrompt().needsOlder === true, signal);
      continue;
    }
    const attempt = await (open
      ? readReply(context, { run: open, prompt }, signal)
      : startReply(context, prompt, moreRoom, signal));
    signal.throwIfAborted();
    const failure = failureOf(attempt.state);
    const stopReason = stopReasonOf(attempt.state);

    if (failure) {
      const error = failure.code === "run-not-found" ? lost(attempt, open !== undefined) : failure;
      if (attempt.isStored) throw error;
      if (isOverflow(error)) await makeRoom(context, getTip(), prompt, error, signal);
      else await recovery.recover(error, prompt);
      if (!awaitsReply(store.getState().log, getTip())) throw aboutMessage(getTip(), error);
    } else if (stopReason === "refusal") {
      leaveOut(context, refusedTurn(store.getState().log, prompt, getTip()));
      throw aboutMessage(getTip(), refusalOf(attempt.state, "The model declined to answer this."));
    } else if (stopReason === "model_context_window_exceeded") {
      const hasRoom = await compactor.compactToFit(tipId, prompt, signal);
      if (!hasRoom || !awaitsReply(store.getState().log, getTip())) throw truncated();
    } else if (stopReason === "max_tokens" && !isUsable(attempt)) {
      if (moreRoom) throw truncated();
      moreRoom = true;
    } else {
      const { final } = attempt.state;
      const mayBeInvalid =
        ["tool_use", "schema_enforcement_failed"].includes(stopReason) ||
        (final?.type === "end" && final.output === "invalid");
      if (mayBeInvalid && (!attempt.isStored || isBrokenOff(tipOf(store.getState())!))) {
        throw new ChatError("invalid-output", "The model's output was not valid.");
      }
      compactor.compactIfDue();
      return attempt.isStored;
    }
  }
}

/** A cut-off text is still an answer. A cut-off call, or thinking alone, is not. */
function isUsable({ state }: Attempt): boolean {
  const { content } = contentOf(state);
  const hasText = content.some((block) => block.type === "text" && !isBlankText(block));
  return hasText && !content.some(isToolCall);
}

/** Shrinks the prompt: by a summary if that can help, or else by leaving out the largest part. */
async function makeRoom(
  context: Context,
  tip: TreeNode,
  prompt: Prompt,
  error: ChatError,
  signal: AbortSignal,
): Promise<void> {
  const { store, compactor } = context;
  store.learnLimits(error);
  const limits = limitsOf(store.getState());
  const { setupTokens } = routeOf(store.getState());
  if (setupTokens >= limits.window) throw error;
  const { hopelessMessage, largestOf } = await abortable(loadBlame(), signal);
  signal.throwIfAborted();
  const size = measure(prompt, setupTokens);
  const hopeless = hopelessMessage(prompt, size, limits, error.details.tokens);
  if (!hopeless && (await compactor.compactToFit(tip.record.id, prompt, signal))) return;
  if (!leaveOut(context, largestOf(hopeless ? [hopeless] : prompt.messages, error))) throw error;
}

/** A run that the route has forgotten is asked for again unseen if the person is still waiting. */
function lost({ isStored }: Attempt, wasRejoined: boolean): ChatError {
  return isStored || wasRejoined
    ? interrupted()
    : new ChatError("network", "The connection closed before the reply ended.");
}

export function interrupted(): ChatError {
  return new ChatError("interrupted", "The reply was interrupted.");
}

function aboutMessage({ messageId }: TreeNode, error: ChatError): ChatError {
  return isOverflow(error)
    ? new ChatError("message-too-large", "This message is too large to send.", { messageId })
    : new ChatError(error.code, error.message, {
        messageId,
        stopDetails: error.details.stopDetails,
      });
}

function truncated(): ChatError {
  return new ChatError("truncated", "The reply ran out of room before it was complete.");
}

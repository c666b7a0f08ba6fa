import { nanoid } from "nanoid";
import type { History } from "../conversation/history.ts";
import { followersOf } from "../conversation/log.ts";
import { blocksToOmit } from "../conversation/reply.ts";
import { requestOf } from "../conversation/request.ts";
import { isBlankText, isThinking } from "../protocol/blocks.ts";
import type { ChatError } from "../protocol/errors.ts";
import {
  type Block,
  DEFAULT_THROTTLE_MS,
  type EndEvent,
  type RouteEvent,
  type Usage,
} from "../protocol/wire.ts";
import { onAbort } from "./async.ts";
import { createDraft } from "./draft.ts";
import { reportDrops } from "./recovery.ts";
import type { Session } from "./session.ts";
import { exchange } from "./transport.ts";

const FRAME_MS = 16;

export interface Attempt {
  stopReason: string;
  error?: ChatError;
  /** All that arrived, and whether it is now the tip of the branch. */
  content: Block[];
  isStored: boolean;
}

/** Makes one model call. Whatever was shown is stored, however the call ends. */
export async function streamReply(
  session: Session,
  history: History,
  moreRoom: boolean,
  signal: AbortSignal,
): Promise<Attempt> {
  const id = nanoid();
  // Stamped now: what is left out from here on was still part of this reply's prompt.
  const [operatorAt, at] = [session.now(), session.now()];
  const throttle = Math.max(session.options.throttle ?? DEFAULT_THROTTLE_MS, FRAME_MS);
  const siblingIds = [...followersOf(session.log, session.path.at(-1)), id];
  const draft = createDraft(throttle, (content) =>
    session.paint({ id, role: "assistant", content, siblingIds, isStreaming: true }),
  );
  let accepted: Extract<RouteEvent, { type: "accepted" }> | undefined;
  let usage: Usage | undefined;
  let end: EndEvent | undefined;
  let attempt: Attempt | undefined;

  function onEvent(event: RouteEvent): void {
    if (event.type === "delta") draft.write(event.text);
    else if (event.type === "open") draft.open(event.block);
    else if (event.type === "close") draft.close(event.block, event.incomplete);
    else if (event.type === "usage") usage = event.usage;
    else if (event.type === "dropped") reportDrops(session, history, event.drops);
    else if (event.type === "accepted") session.route = (accepted = event).route;
    else if (event.type === "end") end = event;
  }

  function settle(stopReason: string, error?: ChatError): Attempt {
    if (attempt) return attempt;
    const { content, incomplete } = draft.finish();
    const isStored = stopReason !== "refusal" && content.some(error ? isVisible : isSomething);
    attempt = { stopReason, error, content, isStored };
    if (isStored) {
      const omit = blocksToOmit(content, incomplete, stopReason);
      const seal = accepted?.operator;
      if (seal) session.append({ kind: "operator", seal }, operatorAt);
      const reply = {
        id,
        content,
        omit: omit.length > 0 ? omit : undefined,
        stopReason,
        summaryId: history.summary?.id,
        fingerprint: accepted?.fingerprint,
        contextTokens: end?.contextTokens,
        usage,
        calls: end?.calls,
        resume: end?.resume,
      };
      session.append({ kind: "reply", ...reply }, at);
    } else if (usage) session.record({ kind: "billed", usage });
    session.draft = undefined;
    session.publish();
    session.emit({ type: "reply-ended", messageId: id, usage, contextTokens: end?.contextTokens });
    return attempt;
  }

  const request = { ...requestOf(session.log, "reply", history), moreRoom, throttle };
  const thinkingBlocks = history.entries.flatMap(({ content }) =>
    content.filter(isThinking),
  ).length;
  return onAbort(
    signal,
    () => settle("stopped"),
    async () => {
      session.emit({ type: "reply-started", messageId: id, thinkingBlocks });
      try {
        await exchange(session, { ...request, setup: session.setup }, signal, onEvent);
        return settle(end!.stopReason);
      } catch (error) {
        return settle("error", error as ChatError);
      }
    },
  );
}

function isSomething(block: Block): boolean {
  return !isBlankText(block);
}

/** A failed attempt that showed nothing can be replaced by the next without anyone noticing. */
function isVisible(block: Block): boolean {
  return block.type === "thinking"
    ? block.thinking !== ""
    : isSomething(block) && !isThinking(block);
}

import { shallow } from "zustand/vanilla/shallow";
import { historyOf } from "../conversation/history.ts";
import type { ChatMessage } from "../conversation/message.ts";
import { measure } from "../conversation/size.ts";
import { transcriptOf } from "../conversation/transcript.ts";
import { openCalls } from "../conversation/turn.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { Session } from "./session.ts";
import type { ChatState, CompactionState, ContextState } from "./state.ts";

type Derived = Omit<ChatState, "error" | "retrying" | "storageError" | "isHydrating">;

interface View {
  derive(previous: ChatState | undefined, error: ChatError | undefined): Derived;
  messages(): ChatMessage[];
}

interface Branch {
  transcript: ChatMessage[];
  cut: Pick<CompactionState, "throughId" | "summary">;
  size: Omit<ContextState, "atTokens">;
}

/** Derives the store's state from a session. A field that has not changed keeps its identity. */
export function createView(session: Session): View {
  let inputs: unknown[] = [];
  let branch: Branch;

  function messages(): ChatMessage[] {
    return session.draft ? branch.transcript.concat(session.draft) : branch.transcript;
  }

  function derive(previous: ChatState | undefined, error: ChatError | undefined): Derived {
    const { log, path, turn, compaction, compactionError, decisions, route } = session;
    const current = [log, path, log.places.size, log.summaries.length, log.leftOuts.length];
    if (!shallow(inputs, (inputs = [...current, route.setupTokens]))) branch = branchOf(session);

    const shown = messages();
    const ids = shown.map(({ id }) => id);
    const queue = log.queue.map(({ messageId, content }) => ({ id: messageId, content }));
    const approvals = openCalls(log, path)
      .filter((call) => call.needsApproval && !call.isStarted && !decisions.has(call.id))
      .map(({ id, messageId, use: { name, input } }) => ({ id, messageId, name, input }));
    const activity = session.isStreaming ? "streaming" : "submitted";

    return {
      messages: reuseList(previous?.messages, shown, Object.is),
      messageIds: reuseList(previous?.messageIds, ids, Object.is),
      status: turn ? activity : error ? "error" : "ready",
      compaction: reuse(previous?.compaction, {
        status: compaction ? "running" : compactionError ? "failed" : "idle",
        ...branch.cut,
        pendingThroughId: compaction?.throughId,
        isBlocking: compaction?.isBlocking,
        error: compactionError,
      }),
      context: reuse(previous?.context, { ...branch.size, atTokens: session.limits.atTokens }),
      usage: log.usage,
      queue: reuseList(previous?.queue, queue, shallow),
      approvals: reuseList(previous?.approvals, approvals, shallow),
      setup: session.setup,
    };
  }

  return { derive, messages };
}

function branchOf({ log, path, route }: Session): Branch {
  const history = historyOf(log, path, true);
  const end = log.places.get(history.summary?.ticket.throughId ?? "");
  const { tokens, counted } = measure(history, route.setupTokens);
  return {
    transcript: transcriptOf(log, path, end?.depth ?? -1),
    cut: { throughId: end?.messageId, summary: history.summary?.text },
    size: { tokens, isEstimate: counted === 0 },
  };
}

function reuse<T>(previous: T | undefined, next: T): T {
  return previous && shallow(previous, next) ? previous : next;
}

function reuseList<T>(previous: T[] | undefined, next: T[], same: (a: T, b: T) => boolean): T[] {
  const isSame =
    previous?.length === next.length && next.every((item, i) => same(item, previous[i]!));
  return isSame ? previous : next;
}

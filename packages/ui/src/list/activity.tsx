"use client";
import type { ChatState } from "compacting-chat";
import { memo, type ReactElement } from "react";
import { isBusy, useChatState, useChatStore, useLabels, waitsForPerson } from "../context.ts";
import { fill } from "../labels.ts";
import { leaving } from "../shared/focus.ts";

/** What the turn is doing while there is no reply to show for it. */
export const Activity = memo(function Activity() {
  const store = useChatStore();
  const labels = useLabels();
  const activity = useChatState(activityOf);
  const attempt = useChatState((state) => state.retrying?.attempt);

  if (attempt) return <Waiting label={fill(labels.retrying, { attempt })} showsLabel />;
  if (activity === "summarizing") return <Waiting label={labels.summarizing} showsLabel />;
  if (activity === "waiting") return <Waiting label={labels.waiting} />;
  if (activity !== "unanswered") return null;
  return (
    <p className="cc-activity">
      {labels.unanswered}
      <button type="button" className="cc-button" onClick={leaving(store.getState().retry)}>
        {labels.retry}
      </button>
    </p>
  );
});

function activityOf(state: ChatState): "summarizing" | "waiting" | "unanswered" | undefined {
  if (state.compaction.isBlocking) return "summarizing";
  const last = state.messages.at(-1);
  if (!last || last.leftOut || waitsForPerson(state)) return undefined;
  if (isBusy(state)) {
    if (last.isStreaming) return last.content.length === 0 ? "waiting" : undefined;
    const isRunningTool = Object.values(last.toolCalls ?? {}).some(
      ({ status }) => status === "running",
    );
    return isRunningTool ? undefined : "waiting";
  }
  const isOpen = last.role === "user" || last.stopReason === "tool_use";
  return isOpen && state.status === "ready" ? "unanswered" : undefined;
}

export function Waiting(props: { label: string; showsLabel?: boolean }): ReactElement {
  return (
    <p className="cc-activity">
      <span className="cc-dots" aria-hidden>
        <span />
        <span />
        <span />
      </span>
      <span className={props.showsLabel ? undefined : "cc-hidden"}>{props.label}</span>
    </p>
  );
}

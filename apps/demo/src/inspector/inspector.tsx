import type { ChatMessage, ChatState, ChatStore } from "compacting-chat";
import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useActivity } from "./activity-store.ts";
import { ContextChart } from "./context-chart.tsx";
import { figuresOf } from "./figures.ts";
import { formatNumber } from "./format.ts";
import { SideBySide } from "./side-by-side.tsx";
import { Timeline } from "./timeline.tsx";

/** A column on a wide screen, and a popover on a narrow one. */
export function Inspector({ id, store }: { id: string; store: ChatStore }): ReactElement {
  const activity = useActivity(id);
  const context = useStore(store, (state) => state.context);
  const compaction = useStore(store, (state) => state.compaction);
  // Without the streaming reply, so that a delta does not render the inspector.
  const messages = useStore(
    store,
    useShallow((state) => state.messages.filter(({ isStreaming }) => !isStreaming)),
  );
  // With it, since its request has already been made.
  const branch = useStore(store, (state) => state.messageIds).map(
    (id, index): ChatMessage =>
      messages[index] ?? { id, role: "assistant", content: [], siblingIds: [] },
  );
  const { turns, swaps, thinking } = figuresOf(activity, branch);

  return (
    <aside id="inspector" className="inspector" popover="auto" aria-labelledby="inspector-title">
      <div className="bar">
        <h2 id="inspector-title">Inspector</h2>
        <StatusBadge compaction={compaction} />
        <button
          type="button"
          className="icon-button for-inspector"
          popoverTarget="inspector"
          aria-label="Close"
        >
          <X />
        </button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys scroll it */}
      <div className="panels cc-scroll" tabIndex={0}>
        {compaction.error && (
          <p className="notice">{compaction.error.message} The history is unchanged.</p>
        )}
        <dl className="stats">
          <Stat label="Context tokens">
            {context.isEstimate && context.tokens > 0 && "~"}
            {formatNumber(context.tokens)}
          </Stat>
          <Stat label="Summaries">{swaps}</Stat>
          <Stat label="Thinking blocks">
            <span title="Reached the model in the latest request">
              {thinking.kept} <small>kept</small>
            </span>{" "}
            <span title="Dropped by the API in this chat" data-alert={thinking.dropped > 0}>
              {thinking.dropped} <small>dropped</small>
            </span>
          </Stat>
        </dl>
        <ContextChart turns={turns} atTokens={context.atTokens} />
        <Timeline activity={activity} />
        <SideBySide
          messages={messages}
          history={store.getState().getHistory()}
          pendingThroughId={compaction.pendingThroughId}
        />
      </div>
    </aside>
  );
}

function StatusBadge({ compaction }: Pick<ChatState, "compaction">): ReactElement {
  const [tone, text] = {
    idle: compaction.throughId ? ["summary", "Summary in use"] : ["neutral", "No summary yet"],
    running: ["summary", "Writing a summary…"],
    failed: ["danger", "Summary failed"],
  }[compaction.status];
  return (
    <span className="badge" data-tone={tone} data-busy={compaction.status === "running"}>
      {text}
    </span>
  );
}

function Stat({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

"use client";
import type { ChatStore, RecallData } from "compacting-chat";
import { ChevronRight, History, LoaderCircle } from "lucide-react";
import { type ReactElement, useContext, useState } from "react";
import { StoreContext, useLabels } from "../context.ts";
import { fill } from "../labels.ts";
import { ToolCall } from "../message/tool-call.tsx";
import type { ToolCallProps } from "../props.ts";
import { ScrollArea } from "../shared/scroll-area.tsx";
import { clip, textOf } from "../shared/text.ts";
import { setTarget } from "./target.ts";

const UNDER_WAY = ["preparing", "pending", "running"];
const EXCERPT_LENGTH = 120;

/** A call of `search_chat` or `read_chat`, which opens to links to the messages that it returned. */
export function RecallCall(props: ToolCallProps): ReactElement {
  const { input, status, result } = props;
  const labels = useLabels();
  const [isOpen, setOpen] = useState(false);
  const isUnderWay = UNDER_WAY.includes(status);
  const messages = (result?.data as Partial<RecallData> | undefined)?.messages;
  // An approval, a failure, or an app's own tool of the same name.
  if (!isUnderWay && !Array.isArray(messages)) return <ToolCall {...props} />;

  const { query } = Object(input) as { query?: unknown };
  return (
    <div className="cc-tool cc-recall" data-status={status}>
      <button
        type="button"
        className="cc-tool-header"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span className={isUnderWay ? "cc-icon cc-spin" : "cc-icon"}>
          {isUnderWay ? <LoaderCircle /> : <History />}
        </span>
        <strong>{isUnderWay ? labels.recalling : labels.recalled}</strong>{" "}
        <span className="cc-tool-preview" dir="auto">
          {typeof query === "string" && clip(query, EXCERPT_LENGTH)}
        </span>
        <ChevronRight className="cc-chevron" />
      </button>
      {isOpen && messages && (
        <div className="cc-tool-body">
          {messages.length > 0 ? <Links messages={messages} /> : <small>{labels.noMatch}</small>}
          {result?.leftOut && <p className="cc-note">{labels.leftOut[result.leftOut.reason]}</p>}
        </div>
      )}
    </div>
  );
}

function Links({ messages }: RecallData): ReactElement {
  const labels = useLabels();
  // A read-only transcript has no chat, and no list to scroll.
  const store = useContext(StoreContext);
  const loaded = new Map(store?.getState().messages.map(({ id, content }) => [id, content]));
  return (
    <ScrollArea className="cc-tool-value" label={labels.recalled}>
      <ul className="cc-recall-links">
        {messages.map(({ id, number }) => (
          <li key={id}>
            <button type="button" disabled={!store} onClick={() => void goTo(store!, id)}>
              <b>{fill(labels.messageNumber, { number })}</b>{" "}
              <span dir="auto">{clip(textOf(loaded.get(id) ?? []), EXCERPT_LENGTH)}</span>
            </button>
          </li>
        ))}
      </ul>
    </ScrollArea>
  );
}

async function goTo(store: ChatStore, id: string): Promise<void> {
  while (!store.getState().messageIds.includes(id)) {
    const { messageIds, loadOlder } = store.getState();
    await loadOlder();
    // Nothing more came: the list shows why, if loading failed.
    if (store.getState().messageIds.length === messageIds.length) return;
  }
  setTarget(store, { id });
}

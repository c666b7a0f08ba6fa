"use client";
import type { ChatMessage } from "compacting-chat";
import { EyeOff, PenLine, RefreshCw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useChatStore, useLabels, useSettings } from "../context.ts";
import { AnyCall } from "../find/any-call.tsx";
import { fill } from "../labels.ts";
import { Markdown } from "../markdown/markdown.tsx";
import type { MessageProps, ToolCallProps } from "../props.ts";
import { CopyButton } from "../shared/copy-button.tsx";
import { IconButton } from "../shared/icon-button.tsx";
import { textOf } from "../shared/text.ts";
import { Attachment } from "./attachment.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { OwnActions } from "./own-actions.tsx";
import { toParts } from "./parts.ts";
import { Sources } from "./sources.tsx";
import { Thinking } from "./thinking.tsx";
import { Time } from "./time.tsx";

const CUT_SHORT: Record<string, "stopped" | "interrupted" | "truncated" | undefined> = {
  stopped: "stopped",
  error: "interrupted",
  server_timeout: "interrupted",
  schema_enforcement_failed: "interrupted",
  max_tokens: "truncated",
  model_context_window_exceeded: "truncated",
};

export function Reply({ message, note }: MessageProps & { note: ReactNode }): ReactElement {
  const { components, labels, isReadOnly } = useSettings();
  const { Markdown: Text = Markdown, ToolCall: Call = AnyCall } = components;
  const { parts, sources } = toParts(message);
  return (
    <>
      {parts.map((part, index) => {
        const isStreaming = Boolean(message.isStreaming) && index === parts.length - 1;
        if (part.type === "file") return <Attachment key={index} block={part.block} />;
        if (part.type === "call") {
          const { id, name, input, result } = part;
          const { status = "pending", progress } = message.toolCalls?.[id] ?? {};
          return (
            <Call
              key={index}
              id={id}
              name={name}
              input={input}
              result={result}
              status={viewStatus(status)}
              progress={progress}
            />
          );
        }
        const Part = part.type === "text" ? Text : Thinking;
        const isCutOff = index === parts.length - 1 && (message.stopReason ?? "") in CUT_SHORT;
        return (
          <Part
            key={index}
            text={part.text}
            citations={part.citations}
            isStreaming={isStreaming}
            isCutOff={isCutOff}
          />
        );
      })}
      {sources.length > 0 && !message.isStreaming && <Sources sources={sources} />}
      <DroppedThinking message={message} />
      {isReadOnly && message.edited && (
        <p className="cc-note">
          <PenLine />
          {labels.editedOrImported}
        </p>
      )}
      {note}
      {isReadOnly ? <CutShort message={message} /> : <Actions message={message} />}
      {isReadOnly && <Time message={message} />}
    </>
  );
}

type CallStatus = NonNullable<ChatMessage["toolCalls"]>[string]["status"];

/** `ToolCall` has words of its own for three of the hook's statuses. */
function viewStatus(status: CallStatus): ToolCallProps["status"] {
  if (status === "streaming") return "preparing";
  if (status === "needs-approval") return "awaiting";
  return status === "cancelled" ? "unanswered" : status;
}

/** One note for a reply, however many of its blocks were dropped. */
function DroppedThinking({ message }: MessageProps): ReactNode {
  const labels = useLabels();
  const [dropped] = message.droppedThinking ?? [];
  if (!dropped) return null;
  const { cause } = dropped;
  return (
    <p className="cc-note">
      <EyeOff />
      {cause ? fill(labels.thinkingDroppedBecause, { cause }) : labels.thinkingDropped}
    </p>
  );
}

function CutShort({ message }: MessageProps): ReactNode {
  const labels = useLabels();
  const how = CUT_SHORT[message.stopReason ?? ""];
  return how && <small>{labels[how]}</small>;
}

function Actions({ message }: MessageProps): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const { id, content, stopReason = "", siblingIds } = message;
  if (message.isStreaming) return <div className="cc-actions" />;
  // The rounds of a tool loop read as one reply, which has its actions at the end.
  const endsTurn = stopReason !== "tool_use" && stopReason !== "pause_turn";
  if (!endsTurn && siblingIds.length < 2) return null;

  const text = textOf(content);
  return (
    <div className="cc-actions">
      {endsTurn && <Time message={message} />}
      <CutShort message={message} />
      {/* An edit leaves the old version beside it. An app's initial messages have none. */}
      {message.edited && siblingIds.length > 1 && <small>{labels.edited}</small>}
      <BranchPicker message={message} />
      {endsTurn && text && <CopyButton label={labels.copy} text={text} />}
      {endsTurn && (
        <IconButton
          icon={RefreshCw}
          label={labels.regenerate}
          onClick={() => void store.getState().regenerate(id)}
        />
      )}
      {endsTurn && <OwnActions message={message} />}
    </div>
  );
}

"use client";
import type { ChatState } from "compacting-chat";
import { RefreshCw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import {
  isBusy,
  type MessageProps,
  type ToolCallProps,
  useChatState,
  useChatStore,
  useLabels,
  useSettings,
} from "../context.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { CopyButton } from "../shared/copy-button.tsx";
import { IconButton } from "../shared/icon-button.tsx";
import { textOf } from "../shared/text.ts";
import { Attachment } from "./attachment.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { type CallPart, toParts } from "./parts.ts";
import { Sources } from "./sources.tsx";
import { Thinking } from "./thinking.tsx";
import { ToolCall } from "./tool-call.tsx";

const CUT_SHORT: Record<string, "stopped" | "interrupted" | "truncated" | undefined> = {
  stopped: "stopped",
  error: "interrupted",
  max_tokens: "truncated",
  model_context_window_exceeded: "truncated",
};

export function Reply({ message, note }: MessageProps & { note: ReactNode }): ReactElement {
  const { Markdown: Text = Markdown } = useSettings().components;
  const { parts, sources } = toParts(message);
  return (
    <>
      {parts.map((part, index) => {
        const isStreaming = Boolean(message.isStreaming) && index === parts.length - 1;
        if (part.type === "file") return <Attachment key={index} block={part.block} />;
        if (part.type === "call") {
          return <Call key={index} call={part} messageId={message.id} isStreaming={isStreaming} />;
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
      {note}
      {message.isStreaming ? <div className="cc-actions" /> : <Actions message={message} />}
    </>
  );
}

interface CallProps {
  call: CallPart;
  messageId: string;
  isStreaming: boolean;
}

function Call(props: CallProps): ReactElement {
  const { ToolCall: View = ToolCall } = useSettings().components;
  const status = useChatState((state) => callStatus(props, state));
  const { id, name, input, result } = props.call;
  return <View id={id} name={name} input={input} result={result} status={status} />;
}

function callStatus(props: CallProps, state: ChatState): ToolCallProps["status"] {
  const { id, result } = props.call;
  if (result) return result.denied ? "denied" : result.isError ? "failed" : "done";
  if (props.isStreaming) return "preparing";
  if (state.approvals.some((approval) => approval.id === id)) return "awaiting";
  return isBusy(state) && state.messageIds.at(-1) === props.messageId ? "running" : "unanswered";
}

function Actions({ message }: MessageProps): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const { id, content, stopReason = "", siblingIds } = message;
  // The rounds of a tool loop read as one reply, which has its actions at the end.
  const endsTurn = stopReason !== "tool_use" && stopReason !== "pause_turn";
  if (!endsTurn && siblingIds.length < 2) return null;

  const text = textOf(content);
  const cutShort = CUT_SHORT[stopReason];
  return (
    <div className="cc-actions">
      {cutShort && <small>{labels[cutShort]}</small>}
      <BranchPicker message={message} />
      {endsTurn && text && <CopyButton label={labels.copy} text={text} />}
      {endsTurn && (
        <IconButton
          icon={RefreshCw}
          label={labels.regenerate}
          onClick={() => void store.getState().regenerate(id)}
        />
      )}
    </div>
  );
}

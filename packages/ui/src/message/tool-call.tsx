"use client";
import type { ToolResult } from "compacting-chat";
import {
  Ban,
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  Clock,
  LoaderCircle,
  MessageCircleQuestionMark,
  ShieldQuestionMark,
} from "lucide-react";
import { memo, type NamedExoticComponent, type ReactElement, useRef, useState } from "react";
import { useChatStore, useLabels, useSettings } from "../context.ts";
import { fill, toolLabel, leftOutLabel } from "../labels.ts";
import type { ToolCallProps } from "../props.ts";
import { ScrollArea } from "../shared/scroll-area.tsx";
import { clip } from "../shared/text.ts";
import { Attachment } from "./attachment.tsx";
import { ToolForm } from "./tool-form.tsx";
import { ToolProgress } from "./tool-progress.tsx";

const LOOKS = {
  preparing: [LoaderCircle, "toolPreparing"],
  pending: [Clock, "toolPending"],
  "needs-input": [MessageCircleQuestionMark, "toolNeedsInput"],
  awaiting: [ShieldQuestionMark, "toolAwaiting"],
  running: [LoaderCircle, "toolRunning"],
  done: [CircleCheck, "toolDone"],
  failed: [CircleAlert, "toolFailed"],
  denied: [Ban, "toolDenied"],
  unanswered: [CircleDashed, "toolUnanswered"],
  unknown: [CircleQuestionMark, "toolUnknown"],
} as const;

const MAX_RESULT_LENGTH = 20_000;
/** Each delta lays the input out again. Once complete, it is shown in full. */
const MAX_GROWING_LENGTH = 4_000;

/** A tool call that opens to its input and result, shows its progress, and asks for approval or an answer. */
export const ToolCall: NamedExoticComponent<ToolCallProps> = memo(function ToolCall({
  id,
  name,
  input,
  status,
  result,
  progress,
}: ToolCallProps) {
  const { labels, isReadOnly } = useSettings();
  const toggle = useRef<HTMLButtonElement>(null);
  const [chosen, setChosen] = useState<boolean>();
  // Nobody should approve a call without seeing its input.
  const isOpen = chosen ?? status === "awaiting";
  const [Icon, statusLabel] = LOOKS[status];
  const title = toolLabel(labels, name);
  const keepFocus = (): void => toggle.current?.focus({ preventScroll: true });

  return (
    <div className="cc-tool" data-status={status}>
      <button
        ref={toggle}
        type="button"
        className="cc-tool-header"
        aria-expanded={isOpen}
        onClick={() => setChosen(!isOpen)}
      >
        <span className={Icon === LoaderCircle ? "cc-icon cc-spin" : "cc-icon"}>
          <Icon />
        </span>
        <strong>{title}</strong> <span className="cc-tool-preview">{preview(input)}</span>{" "}
        <small>{labels[statusLabel]}</small>
        <ChevronRight className="cc-chevron" />
      </button>
      {isOpen && (
        <div className="cc-tool-body">
          <Input input={input} isGrowing={status === "preparing"} />
          {result && <Result result={result} />}
        </div>
      )}
      <ToolProgress progress={progress} title={title} />
      {status === "needs-input" && !isReadOnly && (
        <ToolForm id={id} name={name} input={input} onAnswer={keepFocus} />
      )}
      {status === "unknown" && <p className="cc-note">{labels.toolUnknownHint}</p>}
      {status === "awaiting" && !isReadOnly && (
        <Approval id={id} title={title} onAnswer={keepFocus} />
      )}
    </div>
  );
});

function Approval(props: { id: string; title: string; onAnswer: () => void }): ReactElement {
  const store = useChatStore();
  const labels = useLabels();

  function answer(action: "approve" | "deny"): void {
    props.onAnswer();
    void store.getState()[action](props.id);
  }

  return (
    <div className="cc-approval">
      <p>{fill(labels.approvalPrompt, { name: props.title })}</p>
      <div className="cc-buttons">
        <button type="button" className="cc-button" onClick={() => answer("deny")}>
          {labels.deny}
        </button>
        <button type="button" className="cc-button cc-primary" onClick={() => answer("approve")}>
          {labels.approve}
        </button>
      </div>
    </div>
  );
}

function Input({ input, isGrowing }: { input: unknown; isGrowing: boolean }): ReactElement {
  const text = JSON.stringify(input ?? {}, null, 2);
  return (
    <Value label={useLabels().toolInput} text={isGrowing ? clip(text, MAX_GROWING_LENGTH) : text} />
  );
}

function Result({ result: { content, leftOut } }: { result: ToolResult }): ReactElement {
  const labels = useLabels();
  const blocks = typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
  const files = blocks.filter((block) => block.type === "image" || block.type === "document");
  const text = blocks
    .filter((block) => !files.some((file) => file === block))
    .map((block) => (block.type === "text" ? block.text : JSON.stringify(block, null, 2)))
    .join("\n");
  return (
    <>
      {text && <Value label={labels.toolResult} text={clip(text, MAX_RESULT_LENGTH)} />}
      {files.map((block, index) => (
        <Attachment key={index} block={block} />
      ))}
      {leftOut && <p className="cc-note">{leftOutLabel(labels, leftOut)}</p>}
    </>
  );
}

function Value({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <div>
      <small aria-hidden>{label}</small>
      <ScrollArea className="cc-tool-value" label={label}>
        <pre dir="ltr">{text}</pre>
      </ScrollArea>
    </div>
  );
}

/** The start of the input's plain values. Its cost does not grow as a long input streams. */
function preview(input: unknown): string {
  return Object.values(input ?? {})
    .filter((value) => typeof value === "string" || typeof value === "number")
    .slice(0, 3)
    .map((value) => clip(String(value), 60))
    .join(" · ");
}

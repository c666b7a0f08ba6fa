"use client";
import { Pencil } from "lucide-react";
import { type ReactElement, type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useChatStore, useLabels, useSettings } from "../context.ts";
import { editKey } from "../drafts/draft.ts";
import { useDraftsState, useDraftsStore } from "../drafts/use-drafts.ts";
import type { MessageProps } from "../props.ts";
import { CopyButton } from "../shared/copy-button.tsx";
import { IconButton } from "../shared/icon-button.tsx";
import { ScrollArea } from "../shared/scroll-area.tsx";
import { typedText } from "../shared/text.ts";
import { Attachment } from "./attachment.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { Editor } from "./editor.tsx";
import { OwnActions } from "./own-actions.tsx";
import { isFile } from "./parts.ts";
import { Time } from "./time.tsx";

const LONG_TEXT = 2_000;

type UserMessageProps = MessageProps & { note: ReactNode };

export function UserMessage(props: UserMessageProps): ReactElement {
  if (!useSettings().isReadOnly) return <EditableQuestion {...props} />;
  return (
    <>
      <Question {...props} />
      <Time message={props.message} />
    </>
  );
}

function Question({ message, note }: UserMessageProps): ReactElement {
  const files = message.content.filter(isFile);
  const text = typedText(message.content);
  return (
    <>
      {files.length > 0 && (
        <div className="cc-attachments">
          {files.map((block, index) => (
            <Attachment key={index} block={block} />
          ))}
        </div>
      )}
      {text && <Bubble text={text} />}
      {note}
    </>
  );
}

function EditableQuestion({ message, note }: UserMessageProps): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const drafts = useDraftsStore();
  const key = editKey(message.id);
  const isEditing = useDraftsState((state) => state.drafts[key] !== undefined);
  const field = useRef<HTMLTextAreaElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const text = typedText(message.content);

  // The focus moves on a press only: an editor also mounts when its row scrolls back into view.
  function open(): void {
    const keepFiles = message.content.flatMap((block, index) => (isFile(block) ? [index] : []));
    flushSync(() => drafts.getState().change(key, { text, keepFiles }));
    field.current?.focus();
    field.current?.setSelectionRange(text.length, text.length);
  }

  function closeWith(action: () => unknown): void {
    flushSync(() => void action());
    actions.current?.querySelector<HTMLElement>(".cc-edit")?.focus({ preventScroll: true });
  }

  if (isEditing) {
    return (
      <Editor
        message={message}
        fieldRef={field}
        onSave={() => closeWith(() => drafts.getState().submit(store, message.id))}
        onCancel={() => closeWith(() => drafts.getState().discard(key))}
      />
    );
  }
  return (
    <>
      <Question message={message} note={note} />
      <div className="cc-actions" ref={actions}>
        {message.filesSummarized && <small>{labels.filesSummarized}</small>}
        {text && <CopyButton label={labels.copy} text={text} />}
        <IconButton
          className="cc-icon-button cc-edit"
          icon={Pencil}
          label={labels.edit}
          onClick={open}
        />
        <OwnActions message={message} />
        <BranchPicker message={message} />
        <Time message={message} />
      </div>
    </>
  );
}

/** A pasted log or document scrolls within its bubble, and leaves the chat in view. */
function Bubble({ text }: { text: string }): ReactElement {
  const labels = useLabels();
  const said = <p dir="auto">{text}</p>;
  return text.length > LONG_TEXT ? (
    <ScrollArea className="cc-bubble cc-long" label={labels.you}>
      {said}
    </ScrollArea>
  ) : (
    <div className="cc-bubble">{said}</div>
  );
}

"use client";
import { Pencil } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type MessageProps, useChatStore, useLabels } from "../context.ts";
import { CopyButton } from "../shared/copy-button.tsx";
import { IconButton } from "../shared/icon-button.tsx";
import { ScrollArea } from "../shared/scroll-area.tsx";
import { TextField } from "../shared/text-field.tsx";
import { Attachment } from "./attachment.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { isFile } from "./parts.ts";

const LONG_TEXT = 2_000;

export function UserMessage({ message, note }: MessageProps & { note: ReactNode }): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const [isEditing, setEditing] = useState(false);
  const actions = useRef<HTMLDivElement>(null);
  const files = message.content.filter(isFile);
  const text = message.content
    .flatMap((block) => (block.type === "text" ? [block.text] : []))
    .join("\n\n");

  function close(): void {
    flushSync(() => setEditing(false));
    actions.current?.querySelector<HTMLElement>(".cc-edit")?.focus({ preventScroll: true });
  }

  function save(edited: string): void {
    close();
    void store.getState().edit(message.id, edited);
  }

  return (
    <>
      {files.length > 0 && (
        <div className="cc-attachments">
          {files.map((block, index) => (
            <Attachment key={index} block={block} />
          ))}
        </div>
      )}
      {isEditing ? (
        <Editor text={text} mayBeBlank={files.length > 0} onSave={save} onCancel={close} />
      ) : (
        <>
          {text && <Bubble text={text} />}
          {note}
          <div className="cc-actions" ref={actions}>
            {message.filesSummarized && <small>{labels.filesSummarized}</small>}
            {text && <CopyButton label={labels.copy} text={text} />}
            <IconButton
              className="cc-icon-button cc-edit"
              icon={Pencil}
              label={labels.edit}
              onClick={() => setEditing(true)}
            />
            <BranchPicker message={message} />
          </div>
        </>
      )}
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

interface EditorProps {
  text: string;
  mayBeBlank: boolean;
  onSave: (text: string) => void;
  onCancel: () => void;
}

function Editor({ text, mayBeBlank, onSave, onCancel }: EditorProps): ReactElement {
  const labels = useLabels();
  const [draft, setDraft] = useState(text);
  const field = useRef<HTMLTextAreaElement>(null);
  const canSave = mayBeBlank || draft.trim() !== "";
  const save = (): void => {
    if (canSave) onSave(draft);
  };
  useEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(text.length, text.length);
  }, [text]);

  return (
    <div className="cc-editor">
      <TextField
        fieldRef={field}
        aria-label={labels.editMessage}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onEnter={save}
        onEscape={onCancel}
      />
      <div className="cc-buttons">
        <button type="button" className="cc-button" onClick={onCancel}>
          {labels.cancel}
        </button>
        <button type="button" className="cc-button cc-primary" disabled={!canSave} onClick={save}>
          {labels.save}
        </button>
      </div>
    </div>
  );
}

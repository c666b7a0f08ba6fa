"use client";
import type { ReactElement, RefObject } from "react";
import { useLabels } from "../context.ts";
import { AttachButton, attachPasted } from "../drafts/attach.tsx";
import { DraftFiles } from "../drafts/draft-files.tsx";
import { canSend, editKey } from "../drafts/draft.ts";
import { useDraft, useDraftsState } from "../drafts/use-drafts.ts";
import { useFileDrop } from "../drafts/use-file-drop.ts";
import type { MessageProps } from "../props.ts";
import { TextField } from "../shared/text-field.tsx";

interface EditorProps extends MessageProps {
  fieldRef: RefObject<HTMLTextAreaElement | null>;
  onSave: () => void;
  onCancel: () => void;
}

export function Editor({ message, fieldRef, onSave, onCancel }: EditorProps): ReactElement {
  const labels = useLabels();
  const accept = useDraftsState((state) => state.accept);
  const { draft, change, addFiles } = useDraft(editKey(message.id), accept !== false);
  const isDragging = useFileDrop(fieldRef, ".cc-editor", addFiles);

  return (
    <div className="cc-editor">
      <DraftFiles
        draft={draft}
        content={message.content}
        onChange={(changes) => {
          change(changes);
          fieldRef.current?.focus();
        }}
      />
      <TextField
        fieldRef={fieldRef}
        aria-label={labels.editMessage}
        value={draft.text}
        onChange={(event) => change({ text: event.target.value })}
        onEnter={onSave}
        onEscape={onCancel}
        onPaste={(event) => attachPasted(event, addFiles)}
      />
      <div className="cc-toolbar">
        {accept !== false && addFiles && <AttachButton accept={accept} onPick={addFiles} />}
        <div className="cc-buttons">
          <button type="button" className="cc-button" onClick={onCancel}>
            {labels.cancel}
          </button>
          <button
            type="button"
            className="cc-button cc-primary"
            disabled={!canSend(draft)}
            onClick={onSave}
          >
            {labels.save}
          </button>
        </div>
      </div>
      {isDragging && <p className="cc-drop">{labels.dropFiles}</p>}
    </div>
  );
}

"use client";
import { ArrowUp, Paperclip, Square } from "lucide-react";
import {
  type ClipboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
} from "react";
import { isBusy, useChatKey, useChatState, useChatStore, useLabels } from "../context.ts";
import { isTouchDevice } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { TextField } from "../shared/text-field.tsx";
import { DraftFile } from "./draft-file.tsx";
import { useDraft } from "./use-draft.ts";
import { useFileDrop } from "./use-file-drop.ts";

export interface ComposerProps {
  /** What the file picker offers; `false` turns files off. Default: images, PDF and text. */
  accept?: string | false;
  /** Default: false. */
  focusOnMount?: boolean;
  /** Controls between the attach and send buttons. */
  children?: ReactNode;
}

const ACCEPT = "image/png,image/jpeg,image/gif,image/webp,application/pdf,text/*,.md,.json";

/** The message box. Enter sends, or queues during a reply; Shift+Enter starts a new line. */
export function Composer(props: ComposerProps): ReactElement {
  return <DraftComposer key={useChatKey()} {...props} />;
}

function DraftComposer({ accept = ACCEPT, focusOnMount, children }: ComposerProps): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const busy = useChatState(isBusy);
  const draft = useDraft();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const isDragging = useFileDrop(field, accept === false ? undefined : draft.addFiles);
  useEffect(() => {
    if (focusOnMount) field.current?.focus();
  }, [focusOnMount]);

  /** For buttons that go away once pressed. */
  function refocus(action: () => void): () => void {
    return () => {
      action();
      field.current?.focus();
    };
  }

  function onStop({ detail: clicks }: MouseEvent): void {
    // It appears where Send was, under the second half of a double click.
    if (clicks > 1) return;
    store.getState().stop();
    if (!isTouchDevice()) field.current?.focus();
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Office apps put a picture of the selection next to its text.
    const isRichText = types.includes("text/plain") && types.includes("text/html");
    if (accept === false || files.length === 0 || isRichText) return;
    event.preventDefault();
    draft.addFiles([...files]);
  }

  return (
    <div className="cc-composer" data-dragging={isDragging || undefined}>
      {draft.files.length > 0 && (
        <ul className="cc-draft-files">
          {draft.files.map(({ key, file }) => (
            <DraftFile key={key} file={file} onRemove={refocus(() => draft.removeFile(key))} />
          ))}
        </ul>
      )}
      <TextField
        fieldRef={field}
        aria-label={labels.message}
        placeholder={labels.placeholder}
        value={draft.text}
        onChange={(event) => draft.setText(event.target.value)}
        onEnter={draft.send}
        onPaste={onPaste}
      />
      <div className="cc-toolbar">
        {accept !== false && (
          <>
            <IconButton
              icon={Paperclip}
              label={labels.attach}
              onClick={() => picker.current?.click()}
            />
            <input
              ref={picker}
              type="file"
              accept={accept}
              multiple
              hidden
              onChange={({ target }) => {
                draft.addFiles([...(target.files ?? [])]);
                // Otherwise choosing the same file again fires no event.
                target.value = "";
              }}
            />
          </>
        )}
        <div className="cc-toolbar-slot">{children}</div>
        {busy && (
          <IconButton
            className="cc-round cc-stop"
            icon={Square}
            label={labels.stop}
            onClick={onStop}
          />
        )}
        {(!busy || draft.canSend) && (
          <IconButton
            className="cc-round cc-send"
            icon={ArrowUp}
            label={labels.send}
            isInactive={!draft.canSend}
            onClick={refocus(draft.send)}
          />
        )}
      </div>
      {isDragging && <p className="cc-drop">{labels.dropFiles}</p>}
    </div>
  );
}

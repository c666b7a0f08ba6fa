"use client";
import { ArrowUp, Square } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";
import { isBusy, useChatKey, useChatState, useChatStore, useLabels } from "../context.ts";
import { AttachButton, attachPasted } from "../drafts/attach.tsx";
import { DraftFiles } from "../drafts/draft-files.tsx";
import { canSend, NEW_MESSAGE } from "../drafts/draft.ts";
import { useDraft, useDraftsStore } from "../drafts/use-drafts.ts";
import { useFileDrop } from "../drafts/use-file-drop.ts";
import { focusLog, isTouchDevice } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { TextField } from "../shared/text-field.tsx";
import { useBeforePaint } from "../shared/use-before-paint.ts";

export interface ComposerProps {
  /** What the file picker offers; `false` turns files off. Default: images, PDF and text. */
  accept?: string | false;
  /** Focuses the message box, also when the chat changes to another. Default: false. */
  focusOnMount?: boolean;
  /** Called on each send, for text that the model gets and the transcript does not show. */
  getHiddenContext?: () => string | undefined;
  /** Controls between the attach and send buttons. */
  children?: ReactNode;
}

const ACCEPT = "image/png,image/jpeg,image/gif,image/webp,application/pdf,text/*,.md,.json";

/** The message box. Enter sends, or queues during a reply; Shift+Enter starts a new line. */
export function Composer(props: ComposerProps): ReactElement {
  return <DraftComposer key={useChatKey()} {...props} />;
}

function DraftComposer({
  accept = ACCEPT,
  focusOnMount,
  getHiddenContext,
  children,
}: ComposerProps): ReactElement {
  const store = useChatStore();
  const drafts = useDraftsStore();
  const labels = useLabels();
  const busy = useChatState(isBusy);
  const isApprovalOpen = useChatState((state) => state.approvals.length > 0);
  const { draft, change, addFiles } = useDraft(NEW_MESSAGE, accept !== false);
  const field = useRef<HTMLTextAreaElement>(null);
  const hintId = useId();
  const isDragging = useFileDrop(field, ".cc-root", addFiles);
  useEffect(
    () => drafts.setState({ accept, getHiddenContext }),
    [drafts, accept, getHiddenContext],
  );
  useEffect(() => {
    if (focusOnMount) field.current?.focus();
  }, [focusOnMount]);

  function send(): void {
    void drafts.getState().submit(store, undefined, getHiddenContext?.());
    field.current?.focus();
  }

  return (
    <div className="cc-composer" data-dragging={isDragging || undefined}>
      {isApprovalOpen && (
        <p id={hintId} className="cc-note">
          {labels.sendingDeclines}
        </p>
      )}
      <DraftFiles
        draft={draft}
        onChange={(changes) => {
          change(changes);
          field.current?.focus();
        }}
      />
      <TextField
        fieldRef={field}
        aria-label={labels.message}
        aria-describedby={isApprovalOpen ? hintId : undefined}
        placeholder={labels.placeholder}
        value={draft.text}
        onChange={(event) => change({ text: event.target.value })}
        onEnter={send}
        onPaste={(event) => attachPasted(event, addFiles)}
      />
      <div className="cc-toolbar">
        {accept !== false && addFiles && <AttachButton accept={accept} onPick={addFiles} />}
        <div className="cc-toolbar-slot">{children}</div>
        {busy && <StopButton />}
        {(!busy || canSend(draft)) && (
          <IconButton
            className="cc-round cc-send"
            icon={ArrowUp}
            label={labels.send}
            isInactive={!canSend(draft)}
            onClick={send}
          />
        )}
      </div>
      {isDragging && <p className="cc-drop">{labels.dropFiles}</p>}
    </div>
  );
}

/** It goes when the turn ends, whether it was pressed or not, and hands the focus on. */
function StopButton(): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const button = useRef<HTMLButtonElement>(null);
  useBeforePaint(() => {
    const stop = button.current!;
    return () => {
      if (document.activeElement === stop) moveFocusFrom(stop);
    };
  }, []);

  return (
    <IconButton
      buttonRef={button}
      className="cc-round cc-stop"
      icon={Square}
      label={labels.stop}
      onClick={({ currentTarget }) => {
        moveFocusFrom(currentTarget);
        store.getState().stop();
      }}
    />
  );
}

function moveFocusFrom(button: Element): void {
  if (isTouchDevice()) focusLog(button);
  else button.closest(".cc-composer")?.querySelector("textarea")?.focus();
}

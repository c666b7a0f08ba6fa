"use client";
import { Pencil, Trash2 } from "lucide-react";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { type ChatLabels, fill } from "../labels.ts";
import { isComposing } from "../shared/composing.ts";
import { IconButton } from "../shared/icon-button.tsx";

/** Both storages refuse a longer one. */
const MAX_TITLE_LENGTH = 200;

interface ChatListRowProps {
  title: string;
  labels: ChatLabels;
  isActive: boolean;
  href: string | undefined;
  badge: ReactNode;
  onSelect: (() => void) | undefined;
  /** Resolves to whether it worked. */
  onRename: (title: string) => Promise<boolean>;
  onDelete: () => Promise<void>;
}

type Mode = "idle" | "renaming" | "deleting";

/** What takes the focus when the row changes to each mode. */
const FOCUSED: Record<Mode, string> = {
  idle: ".cc-chats-title",
  renaming: "input",
  deleting: ".cc-button",
};

export function ChatListRow(props: ChatListRowProps): ReactElement {
  const { title, labels, isActive, onRename, onDelete } = props;
  const row = useRef<HTMLLIElement>(null);
  const [mode, setMode] = useState<Mode>("idle");

  function changeTo(next: Mode): void {
    flushSync(() => setMode(next));
    row.current?.querySelector<HTMLElement>(FOCUSED[next])?.focus();
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || isComposing(event)) return;
    // A drawer around the list would close too.
    event.preventDefault();
    event.stopPropagation();
    changeTo("idle");
  }

  async function rename(form: HTMLFormElement): Promise<void> {
    const typed = form.querySelector("input")!.value.trim();
    // What was typed stays in the field if it could not be saved.
    if (typed === "" || typed === title || (await onRename(typed))) changeTo("idle");
  }

  const cancel = (
    <button type="button" className="cc-button" onClick={() => changeTo("idle")}>
      {labels.cancel}
    </button>
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- keys of its controls
    <li
      ref={row}
      data-mode={mode}
      data-active={isActive || undefined}
      onKeyDown={mode === "idle" ? undefined : cancelOnEscape}
    >
      {mode === "idle" && (
        <>
          <Title {...props} />
          {props.badge}
          <IconButton
            icon={Pencil}
            label={fill(labels.renameChat, { title })}
            onClick={() => changeTo("renaming")}
          />
          <IconButton
            icon={Trash2}
            label={fill(labels.deleteChat, { title })}
            onClick={() => changeTo("deleting")}
          />
        </>
      )}
      {mode === "renaming" && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void rename(event.currentTarget);
          }}
        >
          <input
            dir="auto"
            aria-label={labels.chatTitle}
            defaultValue={title}
            maxLength={MAX_TITLE_LENGTH}
            onFocus={(event) => event.target.select()}
          />
          <div className="cc-buttons">
            {cancel}
            <button className="cc-button cc-primary">{labels.save}</button>
          </div>
        </form>
      )}
      {mode === "deleting" && (
        <fieldset>
          <legend>{fill(labels.deleteChatPrompt, { title })}</legend>
          <div className="cc-buttons">
            {cancel}
            <button type="button" className="cc-button cc-danger" onClick={() => void onDelete()}>
              {labels.delete}
            </button>
          </div>
        </fieldset>
      )}
    </li>
  );
}

function Title({ title, isActive, href, onSelect }: ChatListRowProps): ReactElement {
  const shared = { className: "cc-chats-title", dir: "auto", title };
  if (href === undefined) {
    return (
      <button type="button" aria-current={isActive || undefined} onClick={onSelect} {...shared}>
        {title}
      </button>
    );
  }
  function onClick(event: MouseEvent): void {
    const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!onSelect || opensElsewhere) return;
    event.preventDefault();
    onSelect();
  }
  return (
    <a href={href} aria-current={isActive ? "page" : undefined} onClick={onClick} {...shared}>
      {title}
    </a>
  );
}

"use client";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import { useLabels } from "../context.ts";
import { fill } from "../labels.ts";

export function Checkbox({ checked }: { checked: boolean }): ReactElement {
  const { taskDone, taskOpen } = useLabels();
  return (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? taskDone : taskOpen} />
  );
}

export function Citation({ number }: { number: number }): ReactElement {
  return (
    <sup className="cc-mark" title={fill(useLabels().source, { number })}>
      {number}
    </sup>
  );
}

/** A button, since a link to a fragment would change the address, which belongs to the app. */
export function FootnoteMark({ label }: { label: string }): ReactElement {
  const name = fill(useLabels().footnote, { label });
  function focusFootnote({ currentTarget }: MouseEvent): void {
    const reply = currentTarget.closest(".cc-markdown");
    const footnotes = reply?.querySelectorAll<HTMLElement>(".cc-footnote") ?? [];
    [...footnotes].find(({ dataset }) => dataset.label === label)?.focus();
  }
  return (
    <sup className="cc-footnote-mark">
      <button type="button" aria-label={name} onClick={focusFootnote}>
        {label}
      </button>
    </sup>
  );
}

interface FootnoteProps {
  label: string;
  dir: string | undefined;
  children: ReactNode;
}

export function Footnote({ label, dir, children }: FootnoteProps): ReactElement {
  return (
    <div className="cc-footnote" role="note" data-label={label} dir={dir} tabIndex={-1}>
      <span>{label}</span>
      <div>{children}</div>
    </div>
  );
}

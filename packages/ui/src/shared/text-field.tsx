"use client";
import type { KeyboardEvent, ReactElement, Ref, TextareaHTMLAttributes } from "react";
import { isComposing } from "./composing.ts";
import { isTouchDevice } from "./focus.ts";

/** More than fills the field at its tallest. A longer copy would slow each keystroke. */
const MIRRORED = 4_000;

interface TextFieldProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  value: string;
  fieldRef: Ref<HTMLTextAreaElement>;
  onEnter: () => void;
  onEscape?: () => void;
}

/** Grows with its text: a hidden copy in the same grid cell sets the height, with no measuring. */
export function TextField({ fieldRef, onEnter, onEscape, ...field }: TextFieldProps): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") onEscape?.();
    if (event.key !== "Enter" || event.shiftKey) return;
    if (isTouchDevice() && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div className="cc-field" data-value={field.value.slice(0, MIRRORED)}>
      <textarea ref={fieldRef} rows={1} dir="auto" onKeyDown={onKeyDown} {...field} />
    </div>
  );
}

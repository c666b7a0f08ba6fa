"use client";
import type { KeyboardEvent, ReactElement, Ref, TextareaHTMLAttributes } from "react";

interface TextFieldProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  value: string;
  fieldRef: Ref<HTMLTextAreaElement>;
  onEnter: () => void;
  onEscape?: () => void;
}

/** Grows with its text: a hidden copy in the same grid cell sets the height, with no measuring. */
export function TextField({ fieldRef, onEnter, onEscape, ...field }: TextFieldProps): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends a composition before the key that confirms it, which then has the code 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === "Escape") onEscape?.();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div className="cc-field" data-value={field.value}>
      <textarea ref={fieldRef} rows={1} dir="auto" onKeyDown={onKeyDown} {...field} />
    </div>
  );
}

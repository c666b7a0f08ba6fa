"use client";
import { type ReactElement, useRef, useState } from "react";
import { useChatStore, useLabels, useSettings } from "../context.ts";
import type { ToolFormProps } from "../props.ts";
import { TextField } from "../shared/text-field.tsx";

interface OpenFormProps extends Pick<ToolFormProps, "id" | "name" | "input"> {
  /** Called before the form goes, to give the focus another place. */
  onAnswer: () => void;
}

/** The app's form for an `"ask-user"` call, or else a text field. */
export function ToolForm({ onAnswer, ...call }: OpenFormProps): ReactElement {
  const store = useChatStore();
  const { forms } = useSettings();
  const { [call.name]: Form = TextForm } = forms;

  function answer(value: unknown): void {
    onAnswer();
    void store.getState().answer(call.id, value);
  }

  function skip(): void {
    onAnswer();
    void store.getState().deny(call.id);
  }

  return (
    <div className="cc-tool-form">
      <Form {...call} answer={answer} skip={skip} />
    </div>
  );
}

function TextForm({ input, answer, skip }: ToolFormProps): ReactElement {
  const labels = useLabels();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const question = Object.values(input ?? {}).find((value) => typeof value === "string");

  function submit(): void {
    if (text.trim() === "") field.current?.focus();
    else answer(text);
  }

  return (
    <>
      {question && <p dir="auto">{question}</p>}
      <TextField
        fieldRef={field}
        aria-label={labels.yourAnswer}
        placeholder={labels.yourAnswer}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onEnter={submit}
      />
      <div className="cc-buttons">
        <button type="button" className="cc-button" onClick={skip}>
          {labels.skip}
        </button>
        <button type="button" className="cc-button cc-primary" onClick={submit}>
          {labels.answer}
        </button>
      </div>
    </>
  );
}

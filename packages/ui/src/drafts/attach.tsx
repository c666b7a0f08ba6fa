"use client";
import { Paperclip } from "lucide-react";
import { type ClipboardEvent, type ReactElement, useRef } from "react";
import { useLabels } from "../context.ts";
import { IconButton } from "../shared/icon-button.tsx";

type AddFiles = (files: File[]) => void;

export function AttachButton({
  accept,
  onPick,
}: {
  accept: string;
  onPick: AddFiles;
}): ReactElement {
  const labels = useLabels();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={Paperclip} label={labels.attach} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise choosing the same file again fires no event.
          target.value = "";
        }}
      />
    </>
  );
}

export function attachPasted(event: ClipboardEvent, addFiles: AddFiles | undefined): void {
  const { files, types } = event.clipboardData;
  // Office apps put a picture of the selection next to its text.
  const isRichText = types.includes("text/plain") && types.includes("text/html");
  if (!addFiles || files.length === 0 || isRichText) return;
  event.preventDefault();
  addFiles([...files]);
}

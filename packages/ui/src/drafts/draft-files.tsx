"use client";
import type { Block } from "compacting-chat";
import { CircleAlert, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useLabels } from "../context.ts";
import { type ChatLabels, fill } from "../labels.ts";
import { Attachment, FileChip, nameOfFile } from "../message/attachment.tsx";
import { isFile } from "../message/parts.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { type Draft, type DraftFile, isUnsendable } from "./draft.ts";

interface DraftFilesProps {
  draft: Draft;
  /** The content of the message that is being edited. */
  content?: Block[];
  onChange: (changes: Partial<Draft>) => void;
}

/** A draft's files, each with a button that removes it, and what is wrong with any of them. */
export function DraftFiles({ draft, content = [], onChange }: DraftFilesProps): ReactNode {
  const labels = useLabels();
  const { files, keepFiles } = draft;
  if (files.length === 0 && keepFiles.length === 0) return null;

  const unsendable = files.filter(isUnsendable);
  return (
    <>
      <ul className="cc-draft-files cc-scroll">
        {keepFiles.map((position) => {
          const block = content[position];
          if (!block || !isFile(block)) return null;
          const remove = (): void =>
            onChange({ keepFiles: keepFiles.filter((other) => other !== position) });
          return (
            <Removable key={position} name={nameOfFile(block, labels)} onRemove={remove}>
              <Attachment block={block} />
            </Removable>
          );
        })}
        {files.map((entry) => {
          const { key, name, file } = entry;
          const isBad = isUnsendable(entry);
          const isImage = file && /^image\/(png|jpeg|gif|webp)$/.test(file.type);
          const remove = (): void => onChange({ files: files.filter((other) => other !== entry) });
          return (
            <Removable key={key} name={name} isBad={isBad} onRemove={remove}>
              {isImage && !isBad ? <Thumbnail file={file} /> : <FileChip name={name} />}
            </Removable>
          );
        })}
      </ul>
      {unsendable.length > 0 && (
        <div className="cc-file-problems cc-scroll" role="alert">
          {unsendable.map((entry) => (
            <p key={entry.key} className="cc-note">
              <CircleAlert />
              {problemOf(entry, labels)}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

function problemOf({ name, error }: DraftFile, labels: ChatLabels): string {
  if (!error) return fill(labels.fileLost, { name });
  const label = labels.errors[error.code];
  return label === undefined ? error.message : `${name}: ${label}`;
}

interface RemovableProps {
  name: string;
  isBad?: boolean;
  onRemove: () => void;
  children: ReactNode;
}

function Removable({ name, isBad, onRemove, children }: RemovableProps): ReactElement {
  const label = fill(useLabels().removeFile, { name });
  return (
    <li data-invalid={isBad || undefined}>
      {children}
      <IconButton className="cc-remove" icon={X} label={label} onClick={onRemove} />
    </li>
  );
}

function Thumbnail({ file }: { file: File }): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const reader = new FileReader();
    // A data URL, like the images of sent messages, so that one content security policy fits both.
    reader.addEventListener("load", () =>
      image.current?.setAttribute("src", reader.result as string),
    );
    reader.readAsDataURL(file);
    return () => reader.abort();
  }, [file]);
  return <img ref={image} className="cc-image" alt={file.name} />;
}

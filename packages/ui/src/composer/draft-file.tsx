"use client";
import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { useLabels } from "../context.ts";
import { fill } from "../labels.ts";
import { FileChip } from "../message/attachment.tsx";
import { IconButton } from "../shared/icon-button.tsx";

export function DraftFile({ file, onRemove }: { file: File; onRemove: () => void }): ReactElement {
  const labels = useLabels();
  const isImage = /^image\/(png|jpeg|gif|webp)$/.test(file.type);
  return (
    <li>
      {isImage ? <Thumbnail file={file} /> : <FileChip name={file.name} />}
      <IconButton
        className="cc-remove"
        icon={X}
        label={fill(labels.removeFile, { name: file.name })}
        onClick={onRemove}
      />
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

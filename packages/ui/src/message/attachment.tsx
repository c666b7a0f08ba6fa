"use client";
import type { Block } from "compacting-chat";
import { FileText } from "lucide-react";
import { memo, type ReactElement } from "react";
import { useSettings } from "../context.ts";
import type { ChatLabels } from "../labels.ts";
import { SafeImage } from "../shared/remote.tsx";
import type { FileBlock } from "./parts.ts";
import { StoredImage } from "./stored-image.tsx";

export const Attachment = memo(function Attachment({ block }: { block: FileBlock }) {
  const { labels, isReadOnly } = useSettings();
  function show(file: Block): ReactElement {
    const src = srcOf(file);
    if (src === undefined) return <FileChip name={nameOfFile(file, labels)} />;
    return <SafeImage src={src} alt={labels.image} />;
  }
  // Of a document only the name is shown, so its bytes are not fetched.
  const isStored = block.type === "image" && (block.source.type as string) === "stored";
  return isStored && !isReadOnly ? <StoredImage block={block} show={show} /> : show(block);
});

function srcOf(block: Block): string | undefined {
  if (block.type !== "image") return undefined;
  const { source } = block;
  if (source.type === "base64") return `data:${source.media_type};base64,${source.data}`;
  return source.type === "url" ? source.url : undefined;
}

export function nameOfFile(block: Block, labels: ChatLabels): string {
  if (block.type === "image") return labels.image;
  return (block.type === "document" && block.title) || labels.document;
}

export function FileChip({ name }: { name: string }): ReactElement {
  return (
    <span className="cc-file" title={name}>
      <FileText />
      <span>{name}</span>
    </span>
  );
}

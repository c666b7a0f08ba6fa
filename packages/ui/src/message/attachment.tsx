"use client";
import type { Block } from "compacting-chat";
import { FileText } from "lucide-react";
import { memo, type ReactElement } from "react";
import { useLabels } from "../context.ts";
import type { ChatLabels } from "../labels.ts";
import { SafeImage } from "../shared/remote.tsx";
import type { FileBlock } from "./parts.ts";

export const Attachment = memo(function Attachment({ block }: { block: FileBlock }) {
  const labels = useLabels();
  if (block.type !== "image" || block.source.type === "file") {
    return <FileChip name={nameOfFile(block, labels)} />;
  }
  const { source } = block;
  const src =
    source.type === "url" ? source.url : `data:${source.media_type};base64,${source.data}`;
  return <SafeImage src={src} alt={labels.image} />;
});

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

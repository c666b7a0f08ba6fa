"use client";
import { FileText } from "lucide-react";
import { memo, type ReactElement } from "react";
import { useLabels } from "../context.ts";
import { SafeImage } from "../shared/remote.tsx";
import type { FileBlock } from "./parts.ts";

export const Attachment = memo(function Attachment({ block }: { block: FileBlock }) {
  const labels = useLabels();
  if (block.type !== "image") {
    return <FileChip name={(block.type === "document" && block.title) || labels.document} />;
  }
  const { source } = block;
  if (source.type === "file") return <FileChip name={labels.image} />;
  const src =
    source.type === "url" ? source.url : `data:${source.media_type};base64,${source.data}`;
  return <SafeImage src={src} alt={labels.image} />;
});

export function FileChip({ name }: { name: string }): ReactElement {
  return (
    <span className="cc-file" title={name}>
      <FileText />
      <span>{name}</span>
    </span>
  );
}

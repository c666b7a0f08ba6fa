"use client";
import { memo, type NamedExoticComponent, useMemo, useState } from "react";
import type { MarkdownProps } from "../context.ts";
import { MarkdownBlock } from "./blocks.tsx";
import { createParser } from "./parser.ts";

/** Renders markdown as React elements. HTML in the text is shown as text. */
export const Markdown: NamedExoticComponent<MarkdownProps> = memo(function Markdown({
  text,
  isStreaming = false,
}: MarkdownProps) {
  const [parse] = useState(createParser);
  const blocks = useMemo(() => parse(text, isStreaming), [parse, text, isStreaming]);
  return (
    <div className="cc-markdown" dir="auto">
      {blocks.map((token, index) => (
        <MarkdownBlock
          key={index}
          token={token}
          isGrowing={isStreaming && index === blocks.length - 1}
        />
      ))}
    </div>
  );
});

"use client";
import { ChevronRight, Sparkles } from "lucide-react";
import { memo, useState } from "react";
import { useSettings } from "../context.ts";
import { Markdown } from "../markdown/markdown.tsx";
import type { MarkdownProps } from "../props.ts";

export const Thinking = memo(function Thinking({ text, isStreaming, isCutOff }: MarkdownProps) {
  const { labels, components } = useSettings();
  const { Markdown: Text = Markdown } = components;
  const [isOpen, setOpen] = useState(false);
  const icon = (
    <span className={isStreaming ? "cc-icon cc-pulse" : "cc-icon"}>
      <Sparkles />
    </span>
  );

  // Unless the route asks for the text, the API sends thinking without it.
  if (!text) {
    return (
      <div className="cc-thinking">
        <p className="cc-thinking-toggle">
          {icon}
          {isStreaming ? labels.thinking : labels.thoughtHidden}
        </p>
      </div>
    );
  }
  return (
    <div className="cc-thinking">
      <button
        type="button"
        className="cc-thinking-toggle"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {icon}
        {isStreaming ? labels.thinking : labels.thought}
        <ChevronRight className="cc-chevron" />
      </button>
      {isOpen && <Text text={text} isStreaming={isStreaming} isCutOff={isCutOff} />}
    </div>
  );
});

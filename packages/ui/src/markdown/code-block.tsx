"use client";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useLabels } from "../context.ts";
import { CopyButton } from "../shared/copy-button.tsx";
import { ScrollArea } from "../shared/scroll-area.tsx";

type Highlighter = typeof import("./highlight.tsx");

/** Highlighting starts over for each new line, so a growing block gets less of it. */
const MAX_GROWING = 4_000;
const MAX_FINISHED = 30_000;

interface CodeBlockProps {
  code: string;
  /** What follows the opening fence. */
  info: string | undefined;
  isGrowing: boolean;
}

export function CodeBlock({ code, info, isGrowing }: CodeBlockProps): ReactElement {
  const labels = useLabels();
  const language = info?.split(/\s/, 1)[0]?.toLowerCase() ?? "";
  const highlighter = useHighlighter(language !== "");
  const head = code.slice(0, highlightedLength(code, isGrowing));
  const highlighted = useMemo(
    () => <span>{highlighter?.highlight(head, language) ?? head}</span>,
    [highlighter, head, language],
  );

  return (
    <div className="cc-code" dir="ltr">
      <div className="cc-code-header">
        <span>{language || labels.code}</span>
        <CopyButton label={labels.copyCode} text={code} />
      </div>
      <ScrollArea className="cc-code-body" label={labels.code}>
        <pre>
          <code>
            {highlighted}
            {code.slice(head.length)}
          </code>
        </pre>
      </ScrollArea>
    </div>
  );
}

function highlightedLength(code: string, isGrowing: boolean): number {
  if (!isGrowing && code.length <= MAX_FINISHED) return code.length;
  return code.lastIndexOf("\n", isGrowing ? MAX_GROWING : MAX_FINISHED) + 1;
}

/** The grammars outweigh the rest of this package, so they load with the first block of code. */
function useHighlighter(isNeeded: boolean): Highlighter | undefined {
  const [highlighter, setHighlighter] = useState<Highlighter>();
  useEffect(() => {
    if (!isNeeded) return;
    // If the download fails, the code stays readable without colours.
    import("./highlight.tsx").then(setHighlighter, () => {});
  }, [isNeeded]);
  return highlighter;
}

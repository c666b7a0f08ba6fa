"use client";
import { memo, type ReactElement } from "react";
import { useSettings } from "../context.ts";
import { CopyButton } from "../shared/copy-button.tsx";
import { onDemand } from "../shared/on-demand.ts";
import { ScrollArea } from "../shared/scroll-area.tsx";

type Highlighter = typeof import("./highlight.tsx");

/** The grammars outweigh the rest of this package, so they load with the first block of code. */
const useHighlighter = onDemand(() => import("./highlight.tsx"));

/** A growing block is coloured and laid out in pieces, so that a delta touches the last alone. */
const GROWING_PIECE = 2_000;
/** Colouring more at once would hold up the page. */
const MAX_COLOURED = 30_000;

interface FenceProps {
  code: string;
  /** What follows the opening fence. */
  info: string | undefined;
  isGrowing: boolean;
}

export function CodeBlock(props: FenceProps): ReactElement {
  const { codeBlock: Custom } = useSettings().elements;
  const language = props.info?.split(/\s/, 1)[0]?.toLowerCase() ?? "";
  const block = <ColouredCode {...props} language={language} />;
  if (!Custom) return block;
  return (
    <Custom code={props.code} language={language} isStreaming={props.isGrowing}>
      {block}
    </Custom>
  );
}

function ColouredCode({
  code,
  info,
  language,
  isGrowing,
}: FenceProps & { language: string }): ReactElement {
  const { labels, isReadOnly } = useSettings();
  const highlighter = useHighlighter(language !== "");
  // A line is coloured once it is complete, so that most deltas do not run the highlighter.
  const complete = isGrowing ? code.slice(0, code.lastIndexOf("\n") + 1) : code;
  const pieces = toPieces(complete, isGrowing ? GROWING_PIECE : MAX_COLOURED);

  return (
    <div className="cc-code" dir="ltr">
      <div className="cc-code-header">
        <span>{info || labels.code}</span>
        {!isReadOnly && <CopyButton label={labels.copyCode} text={code} />}
      </div>
      <ScrollArea className="cc-code-body" label={labels.code}>
        <pre>
          <code>
            {pieces.map(({ text, isColoured }, index) => (
              <Piece
                key={index}
                text={text}
                language={language}
                highlighter={isColoured ? highlighter : undefined}
              />
            ))}
            {isGrowing && <span>{code.slice(complete.length)}</span>}
          </code>
        </pre>
      </ScrollArea>
    </div>
  );
}

interface PieceProps {
  text: string;
  language: string;
  highlighter: Highlighter | undefined;
}

const Piece = memo(function Piece({ text, language, highlighter }: PieceProps) {
  return <span>{highlighter?.highlight(text, language) ?? text}</span>;
});

/** Each piece ends with the line that takes it past `length`, so more code moves no earlier cut. */
function toPieces(code: string, length: number): { text: string; isColoured: boolean }[] {
  const pieces = [];
  for (let start = 0; start < code.length;) {
    const end = code.indexOf("\n", start + length) + 1 || code.length;
    // Minified code is one line, which can make a piece of any length.
    const isColoured = start < MAX_COLOURED && end - start < 2 * length;
    pieces.push({ text: code.slice(start, end), isColoured });
    start = end;
  }
  return pieces;
}

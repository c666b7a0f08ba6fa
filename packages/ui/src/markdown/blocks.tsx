"use client";
import { decodeHTMLStrict as decode } from "entities/decode";
import type { MarkedToken, Token, Tokens } from "marked";
import { Fragment, memo, type ReactElement, type ReactNode } from "react";
import { useLabels } from "../context.ts";
import { fill } from "../labels.ts";
import { SafeImage, SafeLink } from "../shared/remote.tsx";
import { ScrollArea } from "../shared/scroll-area.tsx";
import { CodeBlock } from "./code-block.tsx";

/** Each row is padded to the header, so a little text can ask for millions of cells. */
const MAX_COLUMNS = 200;

interface BlockProps {
  token: MarkedToken;
  isGrowing: boolean;
}

export const MarkdownBlock = memo(function MarkdownBlock({ token, isGrowing }: BlockProps) {
  return render(token, isGrowing);
});

function renderAll(tokens: Token[], isGrowing = false): ReactNode {
  return tokens.map((token, index) => (
    <Fragment key={index}>
      {render(token as MarkedToken, isGrowing && index === tokens.length - 1)}
    </Fragment>
  ));
}

function render(token: MarkedToken, isGrowing: boolean): ReactNode {
  switch (token.type) {
    case "paragraph":
      return <p>{renderAll(token.tokens)}</p>;
    case "heading":
      return <Heading token={token} />;
    case "blockquote":
      return <blockquote>{renderAll(token.tokens, isGrowing)}</blockquote>;
    case "list":
      return token.ordered ? (
        <ol start={token.start === "" ? undefined : token.start}>
          {renderAll(token.items, isGrowing)}
        </ol>
      ) : (
        <ul>{renderAll(token.items, isGrowing)}</ul>
      );
    case "list_item":
      return <li data-task={token.task || undefined}>{renderAll(token.tokens, isGrowing)}</li>;
    case "checkbox":
      return <Checkbox checked={token.checked} />;
    case "code":
      return <CodeBlock code={token.text} info={token.lang} isGrowing={isGrowing} />;
    case "table":
      return token.header.length > MAX_COLUMNS ? plain(token.raw) : <Table token={token} />;
    case "hr":
      return <hr />;
    case "br":
      return <br />;
    case "strong":
      return <strong>{renderAll(token.tokens)}</strong>;
    case "em":
      return <em>{renderAll(token.tokens)}</em>;
    case "del":
      return <del>{renderAll(token.tokens)}</del>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return (
        <SafeLink href={decode(token.href)} title={token.title ?? undefined}>
          {renderAll(token.tokens)}
        </SafeLink>
      );
    case "image":
      return <SafeImage src={decode(token.href)} alt={decode(token.text)} />;
    case "html":
      return renderTag(token);
    case "text":
      return token.tokens ? renderAll(token.tokens) : decode(token.raw);
    case "escape":
      return token.text;
    case "space":
    case "def":
      return null;
  }
}

/** HTML stays text. A table cell has no other way to break a line, and citations leave a mark. */
function renderTag({ text, block }: Tokens.HTML | Tokens.Tag): ReactNode {
  if (/^<br\s*\/?>$/i.test(text)) return <br />;
  const cited = /^<cite-(\d+)>\s*$/.exec(text)?.[1];
  if (cited) return <CitationMark number={cited} />;
  return block ? plain(text) : text;
}

function plain(text: string): ReactElement {
  return <p className="cc-plain">{text.trimEnd()}</p>;
}

/** The page owns its `h1`, and a reply's outline would rarely fit the page's own. */
function Heading({ token }: { token: Tokens.Heading }): ReactElement {
  const Tag = token.depth <= 3 ? "h2" : "h3";
  return <Tag data-depth={token.depth}>{renderAll(token.tokens)}</Tag>;
}

function Checkbox({ checked }: { checked: boolean }): ReactElement {
  const { taskDone, taskOpen } = useLabels();
  return (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? taskDone : taskOpen} />
  );
}

function CitationMark({ number }: { number: string }): ReactElement {
  return (
    <sup className="cc-mark" title={fill(useLabels().source, { number })}>
      {number}
    </sup>
  );
}

function Table({ token }: { token: Tokens.Table }): ReactElement {
  return (
    <ScrollArea className="cc-table" label={useLabels().table}>
      <table>
        <thead>{renderRow(token.header, 0)}</thead>
        <tbody>{token.rows.map(renderRow)}</tbody>
      </table>
    </ScrollArea>
  );
}

function renderRow(cells: Tokens.TableCell[], key: number): ReactElement {
  return (
    <tr key={key}>
      {cells.map(({ header, align, text, tokens }, index) => {
        const Cell = header && text ? "th" : "td";
        return (
          <Cell key={index} data-align={align ?? undefined}>
            {renderAll(tokens)}
          </Cell>
        );
      })}
    </tr>
  );
}

"use client";
import type { Token, Tokens } from "marked";
import { memo, type ReactElement, type ReactNode } from "react";
import { useSettings } from "../context.ts";
import { ALERT_LABELS, readAlert } from "./alerts.ts";
import { CodeBlock } from "./code-block.tsx";
import { type Direction, directionOf } from "./direction.ts";
import { Formula } from "./formula.tsx";
import { renderInline, renderText } from "./inline.tsx";
import { Footnote } from "./marks.tsx";
import { sameProps } from "./same-props.ts";
import type { ReplyToken } from "./syntax/tokens.ts";
import { Table } from "./table.tsx";

interface BlockProps {
  token: ReplyToken;
  isGrowing: boolean;
  /** The direction of the list, quotation or footnote that the block is in. */
  inherited?: Direction;
  /** For the item of an ordered list. */
  number?: number;
}

export const MarkdownBlock = memo(function MarkdownBlock(props: BlockProps): ReactNode {
  const { token, isGrowing, inherited, number } = props;
  const { elements, labels } = useSettings();
  const direction = inherited ?? (token.type === "code" ? "ltr" : directionOf([token]));
  const dir = inherited ? undefined : direction;
  const around = { elements, direction };
  const renderBlocks = (tokens: Token[], numbers: (number | undefined)[] = []): ReactNode =>
    tokens.map((child, index) => (
      <MarkdownBlock
        key={index}
        token={child as ReplyToken}
        isGrowing={isGrowing && index === tokens.length - 1}
        inherited={direction}
        number={numbers[index]}
      />
    ));

  switch (token.type) {
    case "paragraph": {
      const { p: Tag = "p" } = elements;
      return <Tag dir={dir}>{renderText(token.tokens, around)}</Tag>;
    }
    case "heading": {
      // The page owns its `h1`, and a reply's outline would rarely fit the page's own.
      const name = token.depth <= 3 ? "h2" : "h3";
      const Tag = elements[name] ?? name;
      return (
        <Tag dir={dir} data-depth={token.depth}>
          {renderText(token.tokens, around)}
        </Tag>
      );
    }
    case "blockquote": {
      const { blockquote: Tag = "blockquote" } = elements;
      const alert = readAlert(token);
      return (
        <Tag dir={dir} data-alert={alert?.kind}>
          {alert && <p className="cc-alert-title">{labels[ALERT_LABELS[alert.kind]]}</p>}
          {renderBlocks(alert?.tokens ?? token.tokens)}
        </Tag>
      );
    }
    case "list": {
      const { ol: Ordered = "ol", ul: Unordered = "ul" } = elements;
      if (!token.ordered) return <Unordered dir={dir}>{renderBlocks(token.items)}</Unordered>;
      return (
        <Ordered dir={dir} start={Number(token.start)}>
          {renderBlocks(token.items, numbersOf(token))}
        </Ordered>
      );
    }
    case "list_item": {
      const { li: Tag = "li" } = elements;
      return (
        <Tag value={number} data-task={token.task || undefined}>
          {renderBlocks(token.tokens)}
        </Tag>
      );
    }
    case "text":
      return renderText(token.tokens ?? [token], around);
    case "code":
      return token.lang === "math" && !isGrowing ? (
        <Formula raw={token.text} tex={token.text} layout="block" />
      ) : (
        <CodeBlock code={token.text} info={token.lang} isGrowing={isGrowing} />
      );
    case "table":
      return <Table token={token} direction={direction} />;
    case "hr": {
      const { hr: Tag = "hr" } = elements;
      return <Tag />;
    }
    case "footnote":
      return (
        <Footnote label={token.label} dir={dir}>
          {renderBlocks(token.tokens)}
        </Footnote>
      );
    case "html":
      return /^<br\s*\/?>\s*$/i.test(token.text) ? <br /> : plain("cc-plain", token.text);
    case "def":
      // GitHub hides a link's definition, but "[Note]: important" is one too.
      return plain("cc-plain cc-definition", token.raw);
    default:
      return renderInline(token, around);
  }
}, sameProps);

function plain(className: string, text: string): ReactElement {
  return (
    <p className={className} dir="auto">
      {text.trimEnd()}
    </p>
  );
}

/** Items keep the numbers that they were given, except that a repeated number counts on. */
function numbersOf({ items }: Tokens.List): (number | undefined)[] {
  const written = items.map(({ raw }) => Number.parseInt(raw, 10));
  return written.map((number, index) => (number === written[index - 1] ? undefined : number));
}

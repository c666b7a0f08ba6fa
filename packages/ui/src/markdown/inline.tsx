"use client";
import type { Token } from "marked";
import { decodeString } from "micromark-util-decode-string";
import { Fragment, type ReactNode } from "react";
import { SafeImage, SafeLink } from "../shared/remote.tsx";
import { type Direction, directionOf } from "./direction.ts";
import type { MarkdownElements } from "./elements.ts";
import { Formula } from "./formula.tsx";
import { Checkbox, Citation, FootnoteMark } from "./marks.tsx";
import type { ReplyToken } from "./syntax/tokens.ts";

/** What a token takes from the block that it is in. */
export interface Surroundings {
  elements: MarkdownElements;
  direction: Direction | undefined;
}

/** In right-to-left text, the signs at the end of `getUser()` and `C++` would jump to the front. */
const NAME_WITH_SIGNS = /(\b[a-z][\w.]{0,80}(?:\(\)|\+\+|#))/i;

/** A paragraph, an item or a cell. It lines up with its block, but keeps its own word order. */
export function renderText(tokens: Token[], around: Surroundings): ReactNode {
  const direction = directionOf(tokens) ?? around.direction;
  if (direction === around.direction) return renderAll(tokens, around);
  return <span dir={direction}>{renderAll(tokens, { ...around, direction })}</span>;
}

function renderAll(tokens: Token[], around: Surroundings): ReactNode {
  return tokens.map((token, index) => {
    const node = renderInline(token as ReplyToken, around);
    return typeof node === "string" ? node : <Fragment key={index}>{node}</Fragment>;
  });
}

export function renderInline(token: ReplyToken, around: Surroundings): ReactNode {
  switch (token.type) {
    case "text":
      return around.direction === "rtl" ? isolateNames(decode(token.raw)) : decode(token.raw);
    case "escape":
      return token.text;
    case "br":
      return <br />;
    case "strong":
    case "em":
    case "del": {
      const Tag = around.elements[token.type] ?? token.type;
      return <Tag>{renderAll(token.tokens, around)}</Tag>;
    }
    case "codespan": {
      const { code: Code = "code" } = around.elements;
      return <Code dir="ltr">{token.text}</Code>;
    }
    case "link":
      return (
        <SafeLink href={decode(token.href)} title={token.title ? decode(token.title) : undefined}>
          {token.autolink ? <bdi dir="ltr">{token.text}</bdi> : renderAll(token.tokens, around)}
        </SafeLink>
      );
    case "image":
      return (
        <SafeImage
          src={decode(token.href)}
          alt={plainText(token.tokens)}
          title={token.title ? decode(token.title) : undefined}
        />
      );
    case "html":
      // HTML stays text, but a table cell has no other way to break a line.
      return /^<br\s*\/?>$/i.test(token.text) ? <br /> : token.text;
    case "formula":
      return <Formula raw={token.raw} tex={token.tex} layout={token.layout} />;
    case "checkbox":
      return <Checkbox checked={token.checked} />;
    case "citation":
      return <Citation number={token.number} />;
    case "footnote-mark":
      return <FootnoteMark label={token.label} />;
    default:
      return null;
  }
}

function decode(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => decodeString(entity));
}

function plainText(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if ("tokens" in token && token.tokens) return plainText(token.tokens);
      return "text" in token && token.type !== "text" ? (token.text as string) : decode(token.raw);
    })
    .join("");
}

function isolateNames(text: string): ReactNode {
  return text
    .split(NAME_WITH_SIGNS)
    .map((part, index) => (index % 2 === 1 ? <bdi key={index}>{part}</bdi> : part));
}

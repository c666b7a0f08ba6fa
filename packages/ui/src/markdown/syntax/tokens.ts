import type { MarkedToken, Token } from "marked";

export interface FormulaToken {
  type: "formula";
  raw: string;
  /** Absent when the closing delimiter is missing. */
  tex: string | undefined;
  /** `"display"` is set apart like a block, but was written inside a line of text. */
  layout: "inline" | "display" | "block";
}

export interface FootnoteToken {
  type: "footnote";
  raw: string;
  label: string;
  tokens: Token[];
}

export interface FootnoteMarkToken {
  type: "footnote-mark";
  raw: string;
  label: string;
}

export interface CitationToken {
  type: "citation";
  raw: "";
  number: number;
}

/** The parser's own tokens, and the ones that we add. */
export type ReplyToken =
  | MarkedToken
  | FormulaToken
  | FootnoteToken
  | FootnoteMarkToken
  | CitationToken;

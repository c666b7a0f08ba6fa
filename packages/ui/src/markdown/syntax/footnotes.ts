import type { Lexer } from "marked";
import type { FootnoteMarkToken, FootnoteToken } from "./tokens.ts";

/** The label, the rest of its line, and the indented lines after that. */
const FOOTNOTE = /^ {0,3}\[\^([^\s[\]]+)\]:[ \t]*(.*(?:\n(?:[ \t]*\n)*(?: {2}|\t)[ \t]*\S.*)*)/;
const MARK = /^\[\^([^\s[\]]+)\](?!\()/;

export function startsFootnote(source: string): boolean {
  return FOOTNOTE.test(source);
}

export function readFootnote(source: string, lexer: Lexer): FootnoteToken | undefined {
  const match = FOOTNOTE.exec(source);
  if (!match) return undefined;
  const [raw, label = "", body = ""] = match;
  const tokens = lexer.blockTokens(body.replace(/^(?: {1,4}|\t)/gm, ""), []);
  return { type: "footnote", raw, label, tokens };
}

/** `[^abc]` may be a regular expression, so a label that is not a number needs its footnote. */
export function readFootnoteMark(
  source: string,
  labels: Set<string>,
): FootnoteMarkToken | undefined {
  const [raw = "", label] = MARK.exec(source) ?? [];
  if (label === undefined || !(labels.has(label) || /^\d+$/.test(label))) return undefined;
  return { type: "footnote-mark", raw, label };
}

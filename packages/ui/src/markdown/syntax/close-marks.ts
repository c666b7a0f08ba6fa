import type { Token } from "marked";
import { replaceVerbatim } from "./formulas.ts";

/** A link or an image whose address is still arriving. */
const HALF_LINK = /!?\[([^[\]]*)\]\([^\s)]*$/;
/** A run of marks before a word. In `2*3`, `a * b` and `*.js`, the asterisk opens nothing. */
const OPENER = /(?<![a-z\d)*~])(?:\*{1,3}|~~)(?=[\p{L}\p{N}"'“„«「『（([$\ufffc])/giu;

/**
 * Completes a line that ends early: `**bold` gets its closing marks, and half a link becomes its
 * text. It takes away marks and half an address, never a word.
 */
export function closeMarks(source: string, lex: (source: string) => Token[]): string {
  if (!/[*~`]|\]\(/.test(source)) return source;
  const text = closeCode(source);
  const outside = replaceVerbatim(text, (span) => "x".repeat(span.length));

  const link = HALF_LINK.exec(outside);
  if (link) {
    const start = text.indexOf("[", link.index) + 1;
    return closeEmphasis(
      text.slice(0, link.index) + text.slice(start, start + link[1]!.length),
      lex,
    );
  }
  // Marks at the very end are the start of an opening or a closing run.
  const trailing = /(?<!\\)[*~]{0,5}$/.exec(outside)?.[0] ?? "";
  return closeEmphasis(text.slice(0, text.length - trailing.length), lex);
}

function closeCode(source: string): string {
  // A run of backticks that nothing closes is a span by itself.
  const outside = replaceVerbatim(source, (span) =>
    /^`+$/.test(span) ? span : "x".repeat(span.length),
  );
  const opener = /(?<!\\)`+/.exec(outside);
  if (!opener) return source;
  const code = source.slice(opener.index + opener[0].length).replace(/(?<!`)`+$/, "");
  return source.slice(0, opener.index) + (code === "" ? "" : opener[0] + code + opener[0]);
}

function closeEmphasis(source: string, lex: (source: string) => Token[]): string {
  if (!/[*~]/.test(source)) return source;
  // What is still text after parsing has found no partner.
  const tokens = lex(source);
  const last = tokens.at(-1);
  if (last?.type === "formula" && last.tex === undefined) return source;
  const unmatched = tokens.map(({ type, raw }) => (type === "text" ? raw : "\ufffc")).join("");
  const openers = unmatched.match(OPENER) ?? [];
  return source.trimEnd() + openers.slice(-3).reverse().join("");
}

import type { FormulaToken } from "./tokens.ts";

interface Candidate {
  tex: string;
  isClosed: boolean;
  /** The character on each side, or `""`. */
  before: string;
  after: string;
}

interface Delimiters {
  /** Captures the TeX and, if it is there, the closing delimiter. */
  pattern: RegExp;
  layout: FormulaToken["layout"];
  /** Dollars are also prices and shell variables, and `\[` is also an escaped bracket. */
  isFormula: (candidate: Candidate) => boolean;
}

const MATHS_SIGN = /[\\^_=+<>]/;
const TEX_SYNTAX = /[\\^]|_\{/;
const PRICE = /^\d[\d,.]*[kKmM]?[\s*)/]/;

const DELIMITERS: Delimiters[] = [
  {
    pattern: /^\\\(((?:\\[^()]|\\$|[^\\])*)(\\\))?/,
    layout: "inline",
    isFormula: ({ tex, isClosed }) => !isClosed || tex !== "",
  },
  {
    // The bracket in `\[not a link]` is only escaped.
    pattern: /^\\\[(?![\w ]*\])((?:\\[^[\]]|\\$|[^\\])*)(\\\])?/,
    layout: "display",
    isFormula: ({ tex, isClosed }) => MATHS_SIGN.test(tex) || (!isClosed && !/^\S/.test(tex)),
  },
  {
    pattern: /^\$\$(?!\$)((?:\\[^]|\\$|\$(?!\$)|[^\\$`])*)(\$\$(?!\$))?/,
    layout: "display",
    // A restaurant guide rates prices as $$ and $$$.
    isFormula: ({ tex, isClosed }) =>
      isClosed
        ? MATHS_SIGN.test(tex) || /^[\w([|-](.*[\w)\]|!'])?$/.test(tex)
        : TEX_SYNTAX.test(tex),
  },
  {
    pattern: /^\$(?![\s$])((?:\\.|\\$|[^\\$`\n])*)(\$)?/,
    layout: "inline",
    isFormula: isDollarFormula,
  },
];

function isDollarFormula({ tex, isClosed, before, after }: Candidate): boolean {
  // "US$5" is a price, and "H$_2$O" is not.
  if (/[\w$]/.test(before) && !/^[\\^_]/.test(tex)) return false;
  if (!isClosed) return TEX_SYNTAX.test(tex) && !PRICE.test(tex);
  // "$5 or $10", "$5-$10", "($) or ($)".
  if (/[\s(]$|^[),*]/.test(tex) || /\d/.test(after)) return false;
  // "$HOME/$USER" is two variables, and "$n$th" is a formula.
  return !/[a-z{]/i.test(after) || tex.length === 1 || /[\\^]|^_/.test(tex);
}

/** The formula at the start of `source`, which follows the character `before`. */
export function readFormula(source: string, before: string): FormulaToken | undefined {
  if (!source.startsWith("$") && !source.startsWith("\\")) return undefined;
  for (const { pattern, layout, isFormula } of DELIMITERS) {
    const match = pattern.exec(source);
    if (!match) continue;
    const [raw, tex = "", closer] = match;
    const isClosed = closer !== undefined;
    if (!isFormula({ tex, isClosed, before, after: source.charAt(raw.length) })) return undefined;
    return { type: "formula", raw, tex: isClosed ? tex : undefined, layout };
  }
  return undefined;
}

/** As in TeX, a blank line ends a formula, so a stray `$$` cannot swallow the reply. */
const BLOCK =
  /^ {0,3}(?:\$\$(?!\$)([^]*?)(?:(\$\$)|(?=\n\s*\n)|$)|\\\[(?![\w ]*\])([^]*?)(?:(\\\])|(?=\n\s*\n)|$))/;

/** A formula on lines of its own. They may look like a list, or like a heading's underline. */
export function readFormulaBlock(source: string): FormulaToken | undefined {
  const match = BLOCK.exec(source);
  if (!match) return undefined;
  const [raw] = match;
  const tex = match[1] ?? match[3] ?? "";
  const isClosed = (match[2] ?? match[4]) !== undefined;
  const opensAlone = /^ *(\n|$)/.test(tex);
  const endsLine = /^ *(\n|$)/.test(source.slice(raw.length));
  const isOneLine = isClosed && !tex.includes("\n");
  const isBlock = isOneLine ? endsLine && tex.trim() !== "" : opensAlone || TEX_SYNTAX.test(tex);
  if (!isBlock) return undefined;
  return { type: "formula", raw, tex: isClosed ? tex : undefined, layout: "block" };
}

/** Rewrites the code spans and formulas in a line of text: inside them, nothing is markup. */
export function replaceVerbatim(
  source: string,
  replace: (span: string, kind: "code" | "formula") => string,
): string {
  const starts = /(`+)(?!`)(?:[^]*?[^`]\1(?!`))?|\$+|\\[^]/g;
  let result = "";
  let end = 0;
  for (let match = starts.exec(source); match; match = starts.exec(source)) {
    const { index } = match;
    const isCode = match[1] !== undefined;
    const before = index > end ? source.charAt(index - 1) : "";
    const span = isCode ? match[0] : readFormula(source.slice(index), before)?.raw;
    if (span === undefined) continue;
    result += source.slice(end, index) + replace(span, isCode ? "code" : "formula");
    end = index + span.length;
    starts.lastIndex = end;
  }
  return result + source.slice(end);
}

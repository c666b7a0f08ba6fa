import { Hooks, Lexer, type Token, type Tokens, type TokensList } from "marked";
import { closeMarks } from "./close-marks.ts";
import { readFootnoteMark } from "./footnotes.ts";
import { readFormula, replaceVerbatim } from "./formulas.ts";
import { KEPT_PIPE } from "./table-pipes.ts";
import { ReplyTokenizer } from "./tokenizer.ts";
import type { ReplyToken } from "./tokens.ts";

/** What is nested deeper stays text: it would overflow the stack, and take the page with it. */
const MAX_DEPTH = 32;

/** An address ends at punctuation that no space follows, and its host ends at a CJK letter. */
const BARE_ADDRESS =
  /^(?:https?:\/\/|www\.)[\w.:@%\-\u00c0-\u052f]+(?:[/?#][^\s<，。、；：！？（）【】「」『』《》〈〉“”‘…—،؛؟]*)?/i;

/** What follows the first factor in `2*3`, `a*(b+c)` and `x**2`. */
const OPERATOR = /^\*(?=[a-z\d(])|^\*\*(?=\d)/i;

/** Splits markdown into blocks. With `isOpen`, marks that are open at its end count as closed. */
export function lex(text: string, isOpen: boolean): ReplyToken[] {
  return new ReplyLexer().read(text.replaceAll(KEPT_PIPE, "\ufffd"), isOpen);
}

class ReplyLexer extends Lexer {
  declare tokenizer: ReplyTokenizer;
  private depth = 0;
  private inlineSource = "";

  constructor() {
    super({ gfm: true, breaks: true, tokenizer: new ReplyTokenizer(), hooks: new Hooks() });
    this.options.hooks!.emStrongMask = (masked) => hideFromEmphasis(this.inlineSource, masked);
    this.options.extensions = {
      renderers: {},
      childTokens: {},
      inline: [(source, tokens) => this.readInline(source, tokens.at(-1))],
      startInline: [(source) => source.indexOf("$")],
    };
  }

  read(text: string, isOpen: boolean): ReplyToken[] {
    this.blockTokens(text, this.tokens);
    const last = this.inlineQueue.findLast(({ src }) => src !== "");
    if (isOpen && last && lastLine(text).includes(lastLine(withPipes(last.src)))) {
      last.src = closeMarks(withPipes(last.src), (source) => this.inlineTokens(source));
    }
    // With no more blocks to read, this reads the text inside the ones above.
    return this.lex("") as ReplyToken[];
  }

  override blockTokens(source: string, tokens: Token[] = [], isClipped?: boolean): TokensList {
    const read = (): Token[] => super.blockTokens(source, tokens, isClipped);
    return this.descend(source, tokens, read) as TokensList;
  }

  override inlineTokens(cell: string, tokens: Token[] = []): Token[] {
    const source = withPipes(cell);
    this.inlineSource = source;
    return this.descend(source, tokens, () => super.inlineTokens(source, tokens));
  }

  private descend(raw: string, tokens: Token[], read: () => void): Token[] {
    if (this.depth++ < MAX_DEPTH) read();
    else tokens.push({ type: "text", raw, text: raw });
    this.depth--;
    return tokens;
  }

  private readInline(source: string, previous: Token | undefined): Tokens.Generic | undefined {
    const address = this.state.inLink ? undefined : BARE_ADDRESS.exec(source)?.[0];
    if (address) return this.tokenizer.url(address);
    const before = previous?.type === "text" ? previous.raw.slice(-1) : "";
    const operator = /[a-z\d)]/i.test(before) ? OPERATOR.exec(source)?.[0] : undefined;
    if (operator) return { type: "text", raw: operator, text: operator };
    return readFormula(source, before) ?? readFootnoteMark(source, this.tokenizer.footnoteLabels);
  }
}

/** An asterisk in a formula or between digits closes no emphasis. The length must not change. */
function hideFromEmphasis(source: string, masked: string): string {
  if (!/[*_~]/.test(masked)) return masked;
  const outside = replaceVerbatim(source, (span) => " ".repeat(span.length));
  return masked
    .replace(/[*_~]/g, (mark, index: number) => (outside[index] === mark ? mark : "+"))
    .replace(/(?<=\d)\*+(?=\d)/g, (stars) => "+".repeat(stars.length));
}

function withPipes(source: string): string {
  return source.replaceAll(KEPT_PIPE, "|");
}

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n", text.length - 2) + 1).trim();
}

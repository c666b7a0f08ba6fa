import { Tokenizer, type TokenizerObject, type Tokens } from "marked";
import cjkFriendly from "marked-cjk-friendly";
import { readFootnote, startsFootnote } from "./footnotes.ts";
import { readFormulaBlock } from "./formulas.ts";
import { countCells, keepPipes } from "./table-pipes.ts";

/** Each row is padded to the header, so a little text could ask for millions of cells. */
const MAX_COLUMNS = 200;
/** A mark with no partner searches the rest of its paragraph. Thousands would freeze the page. */
const MAX_SEARCHED_IN_VAIN = 3_000_000;

const cjk = cjkFriendly().tokenizer as Required<TokenizerObject>;
const CJK = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff00-\uffef]/u;

const TABLE_START = /^.*\n {0,3}((?=.*[|:])[|:-][|:\- \t]*)(?:\n|$)/;

/** Where we read markdown differently from GitHub. docs/markdown.md gives the reasons. */
export class ReplyTokenizer extends Tokenizer {
  readonly footnoteLabels = new Set<string>();
  private searchedInVain = 0;

  /** Our blocks enter here. As block extensions, they would cost code in lists its tabs. */
  override html(source: string): Tokens.HTML | undefined {
    const token = readFormulaBlock(source) ?? readFootnote(source, this.lexer);
    if (token?.type === "footnote") this.footnoteLabels.add(token.label);
    return (token as Tokens.Generic as Tokens.HTML | undefined) ?? super.html(source);
  }

  override paragraph(source: string): Tokens.Paragraph | undefined {
    return super.paragraph(untilNextBlock(source));
  }

  /** A line of a formula that holds only `=` underlines no heading. */
  override lheading(source: string): Tokens.Heading | undefined {
    const heading = super.lheading(source);
    if (!heading || !/\$\$|\\\[/.test(heading.raw)) return heading;
    this.lexer.inlineQueue.pop();
    return undefined;
  }

  override table(source: string): Tokens.Table | undefined {
    const delimiterRow = TABLE_START.exec(source)?.[1];
    if (delimiterRow === undefined) return undefined;
    const columns = countCells(delimiterRow);
    if (columns > MAX_COLUMNS) return undefined;

    const rows = untilNextBlock(source).split("\n");
    const table = super.table(rows.map((row) => keepPipes(row, columns)).join("\n"));
    return table && { ...table, raw: source.slice(0, table.raw.length) };
  }

  override emStrong(
    source: string,
    masked: string,
    before = "",
  ): Tokens.Em | Tokens.Strong | undefined {
    if (!/^[*_]/.test(source)) return undefined;
    return this.search(source, () =>
      CJK.test(masked)
        ? cjk.emStrong.call(this, source, masked, before)
        : super.emStrong(source, masked, before),
    );
  }

  /** One tilde means "about" or a range, as in `20~25 min`. */
  override del(source: string, masked: string, before = ""): Tokens.Del | undefined {
    if (!source.startsWith("~~")) return undefined;
    return this.search(source, () =>
      CJK.test(masked)
        ? cjk.del.call(this, source, masked, before)
        : super.del(source, masked, before),
    );
  }

  private search<Found>(source: string, find: () => Found | false | undefined): Found | undefined {
    if (this.searchedInVain > MAX_SEARCHED_IN_VAIN) return undefined;
    const found = find();
    if (!found) this.searchedInVain += source.length;
    return found || undefined;
  }
}

/** The lines before the first blank line, formula block or footnote. */
function untilNextBlock(source: string): string {
  for (let end = source.indexOf("\n"); end > 0; end = source.indexOf("\n", end + 1)) {
    const rest = source.slice(end + 1);
    if (/^[ \t]*\n/.test(rest) || readFormulaBlock(rest) || startsFootnote(rest)) {
      return source.slice(0, end);
    }
  }
  return source;
}

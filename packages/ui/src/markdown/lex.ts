import { Lexer, type MarkedToken, type Token, type TokensList } from "marked";

const MAX_DEPTH = 32;

/** What is nested deeper stays text: it would overflow the stack, and take the page with it. */
class ShallowLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens: Token[] = [], isClipped?: boolean): TokensList {
    const read = (): Token[] => super.blockTokens(source, tokens, isClipped);
    return this.descend(source, tokens, read) as TokensList;
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    return this.descend(source, tokens, () => super.inlineTokens(source, tokens));
  }

  private descend(raw: string, tokens: Token[], read: () => void): Token[] {
    if (this.depth++ < MAX_DEPTH) read();
    else tokens.push({ type: "text", raw, text: raw });
    this.depth--;
    return tokens;
  }
}

export function lex(text: string): MarkedToken[] {
  return new ShallowLexer({ gfm: true, breaks: true }).lex(text) as MarkedToken[];
}

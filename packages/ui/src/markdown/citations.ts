import type { Token, Tokens } from "marked";
import type { CitationMark } from "../props.ts";
import type { CitationToken, ReplyToken } from "./syntax/tokens.ts";

/**
 * Tokens have no positions, and their source lacks the indents, quote marks and pipes of what is
 * around them. So positions are counted in the characters that parsing leaves alone.
 */
const UNCOUNTED = /[\s>|\\*~`\0]/g;

function counted(source: string): string {
  return source.replace(UNCOUNTED, "");
}

/** Adds a token for each mark to `tokens`, which were read from `source`. */
export function placeMarks(tokens: ReplyToken[], source: string, marks: CitationMark[]): void {
  // The last first, so that marks at one place end up in their order.
  for (const { offset, number } of marks.toReversed()) {
    const position = counted(source.slice(0, offset)).length;
    insert({ type: "citation", raw: "", number }, tokens, source, position);
  }
}

function insert(mark: CitationToken, tokens: Token[], source: string, position: number): void {
  const { index, within } = locate(
    tokens.map(({ raw }) => raw),
    source,
    position,
  );
  const token = tokens[index] as ReplyToken | undefined;

  if (token?.type === "table") {
    const cells = [token.header, ...token.rows].flat();
    const found = locate(
      cells.map(({ text }) => text),
      token.raw,
      within,
    );
    const cell = cells[Math.max(found.index, 0)]!;
    insert(mark, cell.tokens, cell.text, found.within);
  } else if (token?.type === "list") {
    const found = locate(
      token.items.map(({ raw }) => raw),
      token.raw,
      within,
    );
    const item = token.items[Math.max(found.index, 0)]!;
    insert(mark, item.tokens, item.raw, found.within);
  } else if (token && "tokens" in token && token.tokens && isEntered(token, within)) {
    insert(mark, token.tokens, token.raw, within);
  } else if (token?.type === "text") {
    const at = indexAfter(token.raw, within);
    tokens.splice(index, 1, text(token.raw.slice(0, at)), mark, text(token.raw.slice(at)));
  } else {
    tokens.splice(index + 1, 0, mark);
  }
}

/** A mark follows a link, and follows emphasis that ends where it does. */
function isEntered({ type, raw }: ReplyToken, position: number): boolean {
  if (type === "link" || type === "image") return false;
  const isEmphasis = type === "strong" || type === "em" || type === "del";
  return !isEmphasis || position < counted(raw).length;
}

/** The last of `parts` that starts before `position`, and the position within that part. */
function locate(
  parts: string[],
  source: string,
  position: number,
): { index: number; within: number } {
  const whole = counted(source);
  let found = { index: -1, within: 0 };
  let end = 0;
  for (const [index, part] of parts.entries()) {
    const own = counted(part);
    if (own === "") continue;
    const start = Math.max(whole.indexOf(own, end), end);
    if (start >= position) break;
    found = { index, within: position - start };
    end = start + own.length;
  }
  return found;
}

function indexAfter(source: string, position: number): number {
  let index = 0;
  for (let left = position; left > 0 && index < source.length; index++) {
    left -= counted(source.charAt(index)).length;
  }
  return index;
}

function text(raw: string): Tokens.Text {
  return { type: "text", raw, text: raw };
}

import { Lexer, type MarkedToken } from "marked";
import remend from "remend";

export type Parser = (text: string, isStreaming: boolean) => MarkedToken[];

/** Longer than any list marker: a shorter line may yet turn out to continue the list above it. */
const DECIDED_LENGTH = 12;

/**
 * Parses a growing text into top-level blocks. A block that more text can no longer change is
 * parsed once and keeps its identity, so the work for a delta does not grow with the reply.
 */
export function createParser(): Parser {
  let settled: MarkedToken[] = [];
  let settledText = "";

  return (source, isStreaming) => {
    const text = source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source;
    if (!text.startsWith(settledText)) [settled, settledText] = [[], ""];
    const tail = text.slice(settledText.length);
    const tokens = lex(tail);

    if (!isStreaming) {
      const blocks = [...settled, ...tokens];
      // A link definition reaches into other blocks, so those texts get one more whole parse.
      return visible(settledText && text.includes("]:") ? lex(text) : blocks);
    }

    let open = tokens.slice(openFrom(tokens));
    const openText = open.map((token) => token.raw).join("");
    if (open.length < tokens.length && tail.endsWith(openText)) {
      settled = [...settled, ...tokens.slice(0, -open.length)];
      settledText = text.slice(0, -openText.length);
    } else {
      open = tokens;
    }
    return visible([...settled, ...closeMarks(open)]);
  };
}

function lex(text: string): MarkedToken[] {
  return new Lexer({ gfm: true, breaks: true }).lex(text) as MarkedToken[];
}

function visible(tokens: MarkedToken[]): MarkedToken[] {
  return tokens.filter(({ type }) => type !== "space" && type !== "def");
}

/** The position of the earliest block that more text could still change. */
function openFrom(tokens: MarkedToken[]): number {
  const last = tokens.findLastIndex(({ type }) => type !== "space");
  const isDecided = (tokens[last]?.raw.trim().length ?? 0) > DECIDED_LENGTH;
  if (isDecided && tokens[last - 1]?.type === "space") return last;
  const before = tokens.findLastIndex(({ type }, index) => index < last && type !== "space");
  return Math.max(before, 0);
}

/** Shows `**bold` as bold, and half a link as its text, until the rest arrives. */
function closeMarks(tokens: MarkedToken[]): MarkedToken[] {
  const last = tokens.at(-1);
  if (!last || last.type === "code" || last.type === "space") return tokens;
  const closed = remend(last.raw, { linkMode: "text-only", katex: false });
  return closed === last.raw ? tokens : [...tokens.slice(0, -1), ...lex(closed)];
}

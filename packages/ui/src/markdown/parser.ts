import type { MarkedToken } from "marked";
import remend from "remend";
import { lex } from "./lex.ts";
import { findSeam } from "./seam.ts";

export type Parser = (text: string, isStreaming: boolean) => MarkedToken[];

/** Longer than any list marker: a shorter line may yet turn out to continue the list above it. */
const DECIDED_LENGTH = 12;
/** A growing block is parsed and laid out again for each delta, so a longer one is cut in two. */
const MAX_OPEN_LENGTH = 8_000;

/** What more text can no longer change. */
interface Settled {
  tokens: MarkedToken[];
  text: string;
  carry: string;
  hasSeams: boolean;
}

const NOTHING: Settled = { tokens: [], text: "", carry: "", hasSeams: false };

/**
 * Parses a growing text into top-level blocks. A settled block is parsed once and keeps its
 * identity, so the work for a delta does not grow with the reply.
 */
export function createParser(): Parser {
  let settled = NOTHING;

  return (source, isStreaming) => {
    const text = source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source;
    // A link definition reaches into other blocks, and a seam is for the time of streaming alone.
    const needsWholeParse = !isStreaming && (settled.hasSeams || text.includes("]:"));
    if (needsWholeParse || text.slice(0, settled.text.length) !== settled.text) settled = NOTHING;

    const tail = settled.carry + text.slice(settled.text.length);
    const tokens = lex(tail);
    if (!isStreaming) return settled.tokens.concat(visible(tokens));

    const { done, open, openLength, carry } = cutAtSeam(tail, tokens) ?? cutAtBlock(tail, tokens);
    if (done.length > 0) {
      settled = {
        tokens: settled.tokens.concat(visible(done)),
        text: text.slice(0, text.length - openLength),
        carry: carry ?? "",
        hasSeams: settled.hasSeams || carry !== undefined,
      };
    }
    return settled.tokens.concat(visible(closeMarks(open)));
  };
}

interface Cut {
  done: MarkedToken[];
  open: MarkedToken[];
  openLength: number;
  /** Present when the cut lies inside a block. */
  carry?: string;
}

function cutAtBlock(tail: string, tokens: MarkedToken[]): Cut {
  const from = openFrom(tokens);
  const open = tokens.slice(from);
  const openText = open.map((token) => token.raw).join("");
  return tail.endsWith(openText)
    ? { done: tokens.slice(0, from), open, openLength: openText.length }
    : { done: [], open: tokens, openLength: tail.length };
}

function cutAtSeam(tail: string, tokens: MarkedToken[]): Cut | undefined {
  const last = tokens.findLast(({ type }) => type !== "space");
  if (!last || last.raw.length <= MAX_OPEN_LENGTH) return undefined;
  const seam = findSeam(last);
  const start = tail.lastIndexOf(last.raw.trimEnd());
  if (!seam || start < 0) return undefined;
  const rest = tail.slice(start + seam.at);
  return {
    done: lex(tail.slice(0, start + seam.at)),
    open: lex(seam.carry + rest),
    openLength: rest.length,
    carry: seam.carry,
  };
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

import type { CitationMark, MarkdownProps } from "../props.ts";
import { placeMarks } from "./citations.ts";
import { findSeam } from "./seam.ts";
import { lex } from "./syntax/lex.ts";
import type { ReplyToken } from "./syntax/tokens.ts";

export type Parser = (props: MarkdownProps) => ReplyToken[];

/** Longer than any list marker: a shorter line may yet turn out to continue the list above it. */
const DECIDED_LENGTH = 12;
/** A growing block is parsed and laid out again for each delta, so a longer one is cut in two. */
const MAX_OPEN_LENGTH = 8_000;
/** The start of a list item would turn the line above into a heading, and half a fence is no code. */
const UNDECIDED_LINE = /(?<=\n)[ >]*(?:--?|`{1,2}) ?$/;

/** What more text can no longer change. */
interface Settled {
  blocks: ReplyToken[];
  text: string;
  /** What the rest needs in front of it, after a cut inside a block. */
  carry: string;
  markCount: number;
}

const NOTHING: Settled = { blocks: [], text: "", carry: "", markCount: 0 };

/**
 * Parses a growing text into top-level blocks. A settled block is parsed once and keeps its
 * identity, so the work for a delta does not grow with the reply.
 */
export function createParser(): Parser {
  let settled = NOTHING;

  return (props) => {
    const { text, marks } = withUnixLineEnds(props.text, props.citations ?? []);
    // A finished text is read whole: a definition reaches into other blocks, and cuts are joined.
    if (!props.isStreaming) return toBlocks(lex(text, props.isCutOff ?? false), text, marks);
    if (!continues(settled, text, marks)) settled = NOTHING;

    const rest = text.slice(settled.text.length).replace(UNDECIDED_LINE, "");
    const tail = settled.carry + rest;
    const tokens = lex(tail, true);
    const { done, open, at, carry } = cutAtSeam(tail, tokens) ?? cutAtBlock(tail, tokens);
    if (done.length > 0) {
      const doneMarks = marksInTail(settled, marks).filter(({ offset }) => offset <= at);
      settled = {
        blocks: settled.blocks.concat(toBlocks(done, tail, doneMarks)),
        text: text.slice(0, settled.text.length + at - settled.carry.length),
        carry,
        markCount: settled.markCount + doneMarks.length,
      };
    }
    return settled.blocks.concat(
      toBlocks(open, carry + tail.slice(at), marksInTail(settled, marks)),
    );
  };
}

function withUnixLineEnds(
  text: string,
  marks: CitationMark[],
): { text: string; marks: CitationMark[] } {
  if (!text.includes("\r")) return { text, marks };
  const convert = (part: string): string => part.replace(/\r\n?/g, "\n");
  return {
    text: convert(text),
    marks: marks.map((mark) => ({ ...mark, offset: convert(text.slice(0, mark.offset)).length })),
  };
}

function continues(settled: Settled, text: string, marks: CitationMark[]): boolean {
  const { length } = settled.text;
  const markCount = marks.filter(({ offset }) => offset <= length).length;
  return markCount === settled.markCount && text.slice(0, length) === settled.text;
}

function marksInTail({ text, carry, markCount }: Settled, marks: CitationMark[]): CitationMark[] {
  const start = text.length - carry.length;
  return marks.slice(markCount).map((mark) => ({ ...mark, offset: mark.offset - start }));
}

function toBlocks(tokens: ReplyToken[], source: string, marks: CitationMark[]): ReplyToken[] {
  placeMarks(tokens, source, marks);
  return tokens.filter(({ type }) => type !== "space");
}

interface Cut {
  done: ReplyToken[];
  open: ReplyToken[];
  /** Where the open tokens start. */
  at: number;
  carry: string;
}

function cutAtBlock(tail: string, tokens: ReplyToken[]): Cut {
  const from = openFrom(tokens);
  const open = tokens.slice(from);
  const openText = open.map((token) => token.raw).join("");
  return from > 0 && tail.endsWith(openText)
    ? { done: tokens.slice(0, from), open, at: tail.length - openText.length, carry: "" }
    : { done: [], open: tokens, at: 0, carry: "" };
}

function cutAtSeam(tail: string, tokens: ReplyToken[]): Cut | undefined {
  const last = tokens.findLast(({ type }) => type !== "space");
  if (!last || last.raw.length <= MAX_OPEN_LENGTH) return undefined;
  const seam = findSeam(last);
  const start = tail.lastIndexOf(last.raw.trimEnd());
  if (!seam || start < 0) return undefined;
  const at = start + seam.at;
  const { carry } = seam;
  return {
    done: lex(tail.slice(0, at), false),
    open: lex(carry + tail.slice(at), true),
    at,
    carry,
  };
}

/** The position of the earliest block that more text could still change. */
function openFrom(tokens: ReplyToken[]): number {
  const last = tokens.findLastIndex(({ type }) => type !== "space");
  const isDecided = (tokens[last]?.raw.trim().length ?? 0) > DECIDED_LENGTH;
  if (isDecided && tokens[last - 1]?.type === "space") return last;
  const before = tokens.findLastIndex(({ type }, index) => index < last && type !== "space");
  return Math.max(before, 0);
}

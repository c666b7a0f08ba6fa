/** A message as text, or a part of one that deserves its own heading, such as a text file. */
export interface SearchDocument {
  id: string;
  /** The message's position on the branch. Consecutive messages have consecutive numbers. */
  number: number;
  /** Shown in the heading, after the number. */
  role: string;
  /** Milliseconds since 1970, where the time is known. */
  createdAt?: number;
  text: string;
}

/** A range of a text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A passage that a search found. */
export interface Hit extends Span {
  document: SearchDocument;
  /** Its place among all the passages that were searched. */
  position: number;
}

/** A text of up to this length is one passage, so it is quoted whole. */
const MAX_WHOLE_LENGTH = 1000;
const MIN_PASSAGE_LENGTH = 250;
const MAX_PASSAGE_LENGTH = 700;
/** Where to end a passage, best first. */
const BREAKS = ["\n", ". ", "。", " ", ",", "，"];

/** Passages cover the whole text, and do not overlap. */
export function* splitIntoPassages(text: string): Generator<Span> {
  let start = 0;
  while (text.length - start > MAX_WHOLE_LENGTH) {
    const end = passageEnd(text, start);
    yield { start, end };
    start = end;
  }
  if (text !== "") yield { start, end: text.length };
}

function passageEnd(text: string, start: number): number {
  const earliest = start + MIN_PASSAGE_LENGTH;
  const latest = start + MAX_PASSAGE_LENGTH;
  const window = text.slice(earliest, latest);
  for (const mark of BREAKS) {
    const position = window.lastIndexOf(mark);
    if (position >= 0) return earliest + position + mark.length;
  }
  const splitsSurrogatePair = text.codePointAt(latest - 1)! > 0xffff;
  return splitsSurrogatePair ? latest - 1 : latest;
}

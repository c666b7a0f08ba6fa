import { fold } from "./fold.ts";
import type { Span } from "./passages.ts";
import { phrasesOf } from "./query.ts";

/** A run of spaces, or a character with the accents and the parts of a syllable that follow it. */
const FOLDING_UNIT = /\s+|.[\p{M}\u1160-\u11ff\uff9e\uff9f]*/gsu;

/** Where the words of a query stand in a text on screen, in order, so that they can be marked. */
export function matchSpans(text: string, query: string): Span[] {
  // Folding changes lengths, so each folded character remembers where it came from.
  let folded = "";
  const origins: Span[] = [];
  for (const { 0: unit, index: start } of text.matchAll(FOLDING_UNIT)) {
    folded += fold(unit);
    while (origins.length < folded.length) origins.push({ start, end: start + unit.length });
  }

  const spans: Span[] = [];
  for (const phrase of phrasesOf(query)) {
    for (
      let at = folded.indexOf(phrase);
      at >= 0;
      at = folded.indexOf(phrase, at + phrase.length)
    ) {
      spans.push({ start: origins[at]!.start, end: origins[at + phrase.length - 1]!.end });
    }
  }
  return withoutOverlaps(spans);
}

function withoutOverlaps(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

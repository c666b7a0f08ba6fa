import { fold } from "./fold.ts";
import { termsOf } from "./terms.ts";

// Each term and each exact string costs a pass over the index, so a pasted page is cut short.
const MAX_QUERY_LENGTH = 1000;
const MAX_TERMS = 48;
const MAX_EXACT_STRINGS = 8;

const OUTER_PUNCTUATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu;
/** An order number, an address or a symbol in code, as opposed to a word. */
const IDENTIFIER = /\d.*\d.*\d|[-_./:@#]|\p{L}\d/u;

/** The words of a query, folded. Words in double quotes stay together as one. */
export function phrasesOf(query: string): string[] {
  const matches = fold(query.slice(0, MAX_QUERY_LENGTH)).matchAll(/(?<!\S)"([^"]+)"|\S+/g);
  const phrases = Array.from(matches, ([word, quoted]) => (quoted ?? word).trim());
  return [...new Set(phrases)].filter((phrase) => phrase !== "");
}

export function queryTerms(query: string): string[] {
  return [...new Set(termsOf(query.slice(0, MAX_QUERY_LENGTH)))].slice(0, MAX_TERMS);
}

/** What is worth finding letter for letter: the whole query, its quotes and its identifiers. */
export function exactStrings(query: string): string[] {
  const trim = (text: string): string => text.replace(OUTER_PUNCTUATION, "");
  const whole = fold(query.slice(0, MAX_QUERY_LENGTH)).trim();
  const parts = phrasesOf(query)
    .map(trim)
    .filter((phrase) => phrase.includes(" ") || IDENTIFIER.test(phrase));
  const strings = [...new Set([whole, trim(whole), ...parts])];
  return strings.filter((string) => string !== "").slice(0, MAX_EXACT_STRINGS);
}

import { englishStem, STOP_WORDS } from "./english.ts";
import { fold } from "./fold.ts";

/** Scripts with no spaces between words, and Korean, which joins particles to its words. */
const UNSPACED_SCRIPTS = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
];
/** The long-vowel and voicing marks of Japanese, which Unicode puts in no script. */
const KANA_MARKS = String.raw`\u30fc\uff70\u3099\u309a\uff9e\uff9f`;
const UNSPACED = UNSPACED_SCRIPTS.map((script) => String.raw`\p{Script=${script}}`).join("");
const UNSPACED_RUN = new RegExp(`([${UNSPACED}${KANA_MARKS}]+)`, "u");
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
/** The places where `getUserId` and `INV2041` come apart. */
const INNER_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u;
/** "The", alone or after "and", "with", "like", "so" or "for". */
const ARABIC_ARTICLE = /^(?:[وبكف]?ال|لل)(?=..)/;
/** Longer runs are encoded data, which only an exact search can want. */
const MAX_WORD_LENGTH = 48;

/** What a text is indexed by, and a query is looked up by. */
export function termsOf(text: string): string[] {
  // Splitting on a group puts the unspaced runs at the odd positions.
  return text.split(UNSPACED_RUN).flatMap((run, position) => {
    const words = run.match(WORD) ?? [];
    return words.flatMap(position % 2 === 1 ? characterPairs : wordTerms);
  });
}

function wordTerms(word: string): string[] {
  if (word.length > MAX_WORD_LENGTH) return [];
  const parts = word.split(INNER_BOUNDARY);
  const words = parts.length > 1 ? [word, ...parts.filter((part) => part.length > 2)] : parts;
  return words
    .map(fold)
    .filter((folded) => folded !== "" && !STOP_WORDS.has(folded))
    .map((folded) => englishStem(folded.replace(ARABIC_ARTICLE, "")));
}

/**
 * Each character with the one after it, which finds words without a dictionary. The last stands
 * alone, so that every character starts a term and a word of one character is found as a prefix.
 */
function characterPairs(run: string): string[] {
  const characters = Array.from(fold(run));
  return characters.map((character, index) => character + (characters[index + 1] ?? ""));
}

/** Whether longer terms that start with this one are likely to be the same word. */
export function isUsefulPrefix(term: string): boolean {
  return term.length >= 4 || UNSPACED_RUN.test(term) || /^\p{sc=Arabic}{3}/u.test(term);
}

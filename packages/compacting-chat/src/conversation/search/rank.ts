import type { Corpus, Passage, PreparedText } from "./corpus.ts";
import type { Hit, SearchDocument } from "./passages.ts";
import { exactStrings, queryTerms } from "./query.ts";
import type { Steps } from "./slices.ts";

// In a conversation, a subject is named once and then talked about: "Which hotel?" is answered by
// "The Adler". So a match lends part of its score to what follows it and to what leads up to it.
const SHARE_AFTER = 0.6;
const SHARE_BEFORE = 0.45;
const FADE_PER_PASSAGE = 0.8;
/** An exact string counts for this many words of the same rarity. */
const EXACT_WEIGHT = 3;
/** Passages that score less than this share of the best one are noise. */
const MIN_SHARE_OF_BEST = 0.2;
/** More than a result has room for. */
const MAX_HITS = 400;

/** A passage in its place in the conversation. */
interface Candidate {
  document: SearchDocument;
  passage: Passage;
  /** How much of a lent score gets here from the candidate before: less across a gap. */
  fade: number;
}

/** The passages that best answer the query, best first. */
export function* rank(
  corpus: Corpus,
  documents: readonly SearchDocument[],
  query: string,
): Steps<Hit[]> {
  const texts = yield* corpus.prepare(documents);
  yield* corpus.indexTerms(texts);
  const candidates = candidatesOf(documents, texts);
  yield;

  const totals = new Float64Array(candidates.length);
  const scoresByWord: Float64Array[] = [];
  for (const term of queryTerms(query)) {
    scoresByWord.push(termScores(corpus, candidates, term));
    yield;
  }
  for (const string of exactStrings(query)) {
    scoresByWord.push(yield* exactScores(texts, candidates.length, string));
  }
  for (const scores of scoresByWord) {
    addWithContext(totals, scores, candidates);
    yield;
  }

  // Each word's best passage comes first, so that common words never crowd out a rare one.
  const leaders = scoresByWord.flatMap((scores) => bestMatch(totals, scores) ?? []);
  yield;
  // Of equals, the later one is more likely to still be true.
  const byScore = (a: number, b: number): number => totals[b]! - totals[a]! || b - a;
  const runnersUp = topPositions(totals).sort(byScore).slice(0, MAX_HITS);
  return Array.from(new Set([...leaders.sort(byScore), ...runnersUp]), (position) => {
    const { document, passage } = candidates[position]!;
    return { document, position, start: passage.start, end: passage.end };
  });
}

/** The position with the highest total, of those that have a score of their own. */
function bestMatch(totals: Float64Array, scores: Float64Array): number | undefined {
  let best: number | undefined;
  for (let position = 0; position < scores.length; position++) {
    if (scores[position] === 0) continue;
    if (best === undefined || totals[position]! >= totals[best]!) best = position;
  }
  return best;
}

function topPositions(totals: Float64Array): number[] {
  // A typed array sorts much faster than a list with a comparator, so it finds the threshold.
  const ascending = totals.toSorted();
  const least = Math.max(ascending.at(-MAX_HITS) ?? 0, (ascending.at(-1) ?? 0) * MIN_SHARE_OF_BEST);
  return least === 0 ? [] : [...totals.keys()].filter((position) => totals[position]! >= least);
}

function candidatesOf(documents: readonly SearchDocument[], texts: PreparedText[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [index, document] of documents.entries()) {
    for (const passage of texts[index]!.passages) {
      const distance = document.number - (candidates.at(-1)?.document.number ?? 0);
      candidates.push({ document, passage, fade: FADE_PER_PASSAGE ** Math.max(1, distance) });
    }
  }
  return candidates;
}

/** The square root makes several of the query's words count for more than one rare word. */
function termScores(corpus: Corpus, candidates: Candidate[], term: string): Float64Array {
  const scoresByKey = new Float64Array(corpus.keyCount());
  for (const { id, score } of corpus.lookUp(term)) scoresByKey[id] = Math.sqrt(score);
  return new Float64Array(candidates.length).map(
    (_, position) => scoresByKey[candidates[position]!.passage.key!]!,
  );
}

function* exactScores(texts: PreparedText[], count: number, string: string): Steps<Float64Array> {
  const positions: number[] = [];
  let firstPosition = 0;
  for (const text of texts) {
    for (const index of passagesWith(text, string)) positions.push(firstPosition + index);
    firstPosition += text.passages.length;
    yield;
  }
  const scores = new Float64Array(count);
  const rarity = Math.log(1 + count / positions.length);
  for (const position of positions) scores[position] = EXACT_WEIGHT * Math.sqrt(rarity);
  return scores;
}

/** A string that lies across two passages counts for both, so that it is quoted whole. */
function passagesWith({ folded, passages }: PreparedText, string: string): number[] {
  const indexes: number[] = [];
  let match = folded.indexOf(string);
  for (let index = 0; match >= 0 && index < passages.length; index++) {
    const { foldedEnd } = passages[index]!;
    if (match >= foldedEnd) continue;
    indexes.push(index);
    // On to the first match that reaches into the next passage.
    match = folded.indexOf(string, foldedEnd - string.length + 1);
  }
  return indexes;
}

/** Adds each candidate's own score, or the most that a neighbour lends it if that is more. */
function addWithContext(totals: Float64Array, scores: Float64Array, candidates: Candidate[]): void {
  const lentByEarlier = new Float64Array(scores.length);
  for (let position = 1; position < scores.length; position++) {
    const offered = (scores[position - 1]! * SHARE_AFTER) / FADE_PER_PASSAGE;
    lentByEarlier[position] =
      Math.max(lentByEarlier[position - 1]!, offered) * candidates[position]!.fade;
  }
  let lentByLater = 0;
  for (let position = scores.length - 1; position >= 0; position--) {
    totals[position]! += Math.max(scores[position]!, lentByEarlier[position]!, lentByLater);
    const offered = (scores[position]! * SHARE_BEFORE) / FADE_PER_PASSAGE;
    lentByLater = Math.max(lentByLater, offered) * candidates[position]!.fade;
  }
}

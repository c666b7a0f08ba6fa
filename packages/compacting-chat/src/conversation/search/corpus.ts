import MiniSearch from "minisearch";
import { fold } from "./fold.ts";
import { type SearchDocument, type Span, splitIntoPassages } from "./passages.ts";
import type { Steps } from "./slices.ts";
import { isUsefulPrefix, termsOf } from "./terms.ts";

export interface Passage extends Span {
  /** Where it ends in its text's `folded`. */
  foldedEnd: number;
  /** Its id in the term index, once it is there. */
  key?: number;
}

/** A document's text, prepared for searching. */
export interface PreparedText {
  text: string;
  folded: string;
  passages: Passage[];
}

/** Every text that has been searched so far, of any branch. Only new texts cost anything. */
export interface Corpus {
  /** One result for each document. */
  prepare(documents: readonly SearchDocument[]): Steps<PreparedText[]>;
  /** Gives each passage its `key`. The find box does without this step, which is the slowest. */
  indexTerms(texts: PreparedText[]): Steps;
  /** The keys of the passages that have this term, with their BM25 scores. */
  lookUp(term: string): { id: number; score: number }[];
  /** Every key is below this. */
  keyCount(): number;
}

export function createCorpus(): Corpus {
  const textsById = new Map<string, PreparedText>();
  const termIndex = new MiniSearch<{ id: number; text: string }>({
    fields: ["text"],
    tokenize: termsOf,
    processTerm: (term) => term,
    autoVacuum: false,
    searchOptions: { tokenize: (term) => [term], prefix: isUsefulPrefix },
  });
  let keyCount = 0;

  return {
    *prepare(documents) {
      const texts: PreparedText[] = [];
      for (const { id, text } of documents) {
        let prepared = textsById.get(id);
        if (prepared?.text !== text) {
          const outdatedKeys = prepared?.passages.flatMap(({ key }) => key ?? []) ?? [];
          prepared = yield* prepareText(text);
          termIndex.discardAll(outdatedKeys);
          textsById.set(id, prepared);
        }
        texts.push(prepared);
      }
      return texts;
    },
    *indexTerms(texts) {
      for (const { text, passages } of texts) {
        for (const passage of passages) {
          if (passage.key !== undefined) continue;
          passage.key = keyCount++;
          termIndex.add({ id: passage.key, text: text.slice(passage.start, passage.end) });
          yield;
        }
      }
    },
    lookUp: (term) => termIndex.search(term),
    keyCount: () => keyCount,
  };
}

/** Folds a passage at a time, so that one huge file does not block either. */
function* prepareText(text: string): Steps<PreparedText> {
  const passages: Passage[] = [];
  let folded = "";
  let endsInSpace = false;
  for (const { start, end } of splitIntoPassages(text)) {
    const piece = fold(text.slice(start, end));
    folded += endsInSpace ? piece.trimStart() : piece;
    endsInSpace = piece.endsWith(" ");
    passages.push({ start, end, foldedEnd: folded.length, key: undefined });
    yield;
  }
  return { text, folded, passages };
}

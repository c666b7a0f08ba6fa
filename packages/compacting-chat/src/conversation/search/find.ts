import type { Corpus } from "./corpus.ts";
import type { SearchDocument } from "./passages.ts";
import { phrasesOf } from "./query.ts";
import type { Steps } from "./slices.ts";

/** The documents that hold every word of the query, even as part of a longer word. */
export function* find<Document extends SearchDocument>(
  corpus: Corpus,
  documents: readonly Document[],
  query: string,
): Steps<Document[]> {
  const phrases = phrasesOf(query);
  if (phrases.length === 0) return [];
  const texts = yield* corpus.prepare(documents);
  const found: Document[] = [];
  for (const [index, { folded }] of texts.entries()) {
    if (phrases.every((phrase) => folded.includes(phrase))) found.push(documents[index]!);
    yield;
  }
  return found;
}

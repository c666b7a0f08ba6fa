import { createCorpus } from "./corpus.ts";
import { find } from "./find.ts";
import { formatHits, type SearchResult } from "./format-hits.ts";
import type { SearchDocument } from "./passages.ts";
import { rank } from "./rank.ts";
import { runInSlices, type Steps } from "./slices.ts";

/**
 * Each call is given the documents to look in, ordered by `number`, and returns nothing else. So
 * one index serves every branch of a chat. It remembers texts by `id`, and only does the work of
 * indexing for those that are new or changed. An aborted call keeps what it has indexed.
 */
export interface SearchIndex {
  /** For the model: the passages that best answer the query, as the result of `search_chat`. */
  search(
    query: string,
    documents: readonly SearchDocument[],
    signal?: AbortSignal,
  ): Promise<SearchResult>;
  /** For the person: every document that holds all the words of the query, in order. */
  find<Document extends SearchDocument>(
    query: string,
    documents: readonly Document[],
    signal?: AbortSignal,
  ): Promise<Document[]>;
}

export function createSearchIndex(): SearchIndex {
  const corpus = createCorpus();
  let previous: Promise<unknown> = Promise.resolve();

  /** One call at a time, since a paused one relies on the corpus staying as it left it. */
  function enqueue<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
    const result = previous.then(() => runInSlices(steps, signal));
    previous = result.catch(() => {});
    return result;
  }

  function* search(query: string, documents: readonly SearchDocument[]): Steps<SearchResult> {
    const hits = yield* rank(corpus, documents, query);
    yield;
    return formatHits(hits);
  }

  // The lists are copied, since the chat goes on while a call is paused.
  return {
    search: (query, documents, signal) => enqueue(search(query, [...documents]), signal),
    find: (query, documents, signal) => enqueue(find(corpus, [...documents], query), signal),
  };
}

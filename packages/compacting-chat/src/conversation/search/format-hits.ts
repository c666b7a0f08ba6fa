import type { Hit, SearchDocument } from "./passages.ts";

const MAX_RESULT_LENGTH = 8000;
const NO_MATCH = "No earlier message matches. Try other words, or fewer.";
const SEPARATOR = "\n\n";
const OMISSION = "[…]";

/** What `search_chat` returns. */
export interface SearchResult {
  /** The best passages word for word, in the order they were said, under headings. */
  text: string;
  /** The messages that it quotes, in that order. */
  documents: SearchDocument[];
}

/** Takes hits from the best down, for as long as they fit. */
export function formatHits(hits: Hit[]): SearchResult {
  let chosen: Hit[] = [];
  let text = "";
  for (const hit of hits) {
    if (text.length + hit.end - hit.start > MAX_RESULT_LENGTH) continue;
    // What a hit adds depends on its neighbours, with which it may share a heading or a date.
    const withHit = [...chosen, hit].sort(inOrderSaid);
    const longer = render(withHit);
    if (longer.length <= MAX_RESULT_LENGTH) [chosen, text] = [withHit, longer];
  }
  const documents = [...new Set(chosen.map(({ document }) => document))];
  return { text: text === "" ? NO_MATCH : text, documents };
}

function inOrderSaid(a: Hit, b: Hit): number {
  return a.position - b.position;
}

function render(hits: Hit[]): string {
  const byDocument = new Map<SearchDocument, Hit[]>();
  for (const hit of hits)
    byDocument.set(hit.document, [...(byDocument.get(hit.document) ?? []), hit]);

  const headingOf = headingsFor();
  const sections = Array.from(
    byDocument,
    ([document, passages]) => `${headingOf(document)}\n${quote(document, passages)}`,
  );
  return sections.join(SEPARATOR);
}

/** Gives the headings of one result, in order. Each has the date only where that changes. */
export function headingsFor(): (document: SearchDocument) => string {
  let lastDay: number | undefined;
  return (document) => {
    const day = dayOf(document);
    const date = day === undefined || day === lastDay ? "" : `, ${dateOf(day)}`;
    lastDay = day ?? lastDay;
    return `#${document.number} ${document.role}${date}`;
  };
}

function quote({ text }: SearchDocument, passages: Hit[]): string {
  let quoted = "";
  let quotedUpTo = 0;
  for (const { start, end } of passages) {
    quoted += (start > quotedUpTo ? OMISSION : "") + text.slice(start, end);
    quotedUpTo = end;
  }
  return quotedUpTo < text.length ? quoted + OMISSION : quoted;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** In UTC, so that the browser and the route give the same result. */
function dayOf({ createdAt }: SearchDocument): number | undefined {
  const day = Math.floor(new Date(createdAt ?? NaN).getTime() / DAY_MS);
  return Number.isNaN(day) ? undefined : day;
}

function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

import { matchSpans } from "compacting-chat/search";

/** What is not the message itself. Buttons and notes say "Copy" or "Done" on every row. */
const CONTROLS = ".cc-actions, .cc-note, .cc-hidden, .cc-thinking, small, textarea";
/** Marks for one letter in a pasted log would take seconds to make. */
const MAX_MARKS_PER_ROW = 500;

export interface Marks {
  firstOfTarget: () => Range | undefined;
  remove: () => void;
}

/**
 * Marks the words in the mounted rows, and in those that are mounted later. Highlights leave the
 * DOM alone, so they work in any component that an app has put in.
 */
export function markWords(log: HTMLElement, query: string): Marks {
  const byRow = new Map<Element, Range[]>();

  function unmark(row: Element): void {
    for (const range of byRow.get(row) ?? []) highlightFor(row)?.delete(range);
    byRow.delete(row);
  }

  function update(changes: MutationRecord[]): void {
    for (const row of byRow.keys()) {
      if (!row.isConnected || changes.some(({ target }) => row.contains(target))) unmark(row);
    }
    for (const row of log.querySelectorAll(".cc-row")) {
      if (byRow.has(row)) continue;
      const ranges = rangesIn(row, query);
      for (const range of ranges) highlightFor(row)?.add(range);
      byRow.set(row, ranges);
    }
  }

  const target = log.querySelector(".cc-row[data-target]");
  const highlightFor = (row: Element): Highlight | undefined =>
    sharedHighlight(row === target ? "cc-current-match" : "cc-match");
  const observer = new MutationObserver(update);
  observer.observe(log, { childList: true, characterData: true, subtree: true });
  update([]);
  return {
    firstOfTarget: () => (target ? byRow.get(target)?.[0] : undefined),
    remove() {
      observer.disconnect();
      for (const row of byRow.keys()) unmark(row);
    },
  };
}

/** A word may lie across elements, as in highlighted code, so the row is matched as one text. */
export function rangesIn(row: Element, query: string): Range[] {
  const message = row.querySelector(".cc-message") ?? row;
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  const pieces: { node: Node; start: number }[] = [];
  let text = "";
  for (let node; (node = walker.nextNode());) {
    if (node.parentElement?.closest(CONTROLS)) continue;
    pieces.push({ node, start: text.length });
    text += node.nodeValue;
  }
  return matchSpans(text, query)
    .slice(0, MAX_MARKS_PER_ROW)
    .map(({ start, end }) => {
      const first = pieces.findLast((piece) => piece.start <= start)!;
      const last = pieces.findLast((piece) => piece.start < end)!;
      const range = new Range();
      range.setStart(first.node, start - first.start);
      range.setEnd(last.node, end - last.start);
      return range;
    });
}

/** A page has one highlight of each name for all its chats. Without them, the row is still ringed. */
function sharedHighlight(name: string): Highlight | undefined {
  if (typeof Highlight === "undefined") return undefined;
  if (!CSS.highlights.has(name)) CSS.highlights.set(name, new Highlight());
  return CSS.highlights.get(name);
}

import { markWords, rangesIn } from "./marks.ts";

/** Rows are measured as they come into view, which moves the target for a few frames. */
const SETTLING_FRAMES = 12;
const FLASH_MS = 1500;
const GESTURES = ["wheel", "touchstart", "pointerdown"];

interface Callbacks {
  letGo: () => void;
  /** Called once a row with no words to mark has been shown. */
  onDone: () => void;
}

/** Brings the log's target row into view. Returns a function that removes the marks. */
export function showRow(
  log: HTMLElement,
  query: string | undefined,
  { letGo, onDone }: Callbacks,
): () => void {
  const row = log.querySelector<HTMLElement>(".cc-row[data-target]");
  if (!row) return () => {};
  if (query === undefined) row.focus({ preventScroll: true });
  else if (rangesIn(row, query).length === 0) openToolCalls(row);

  const marks = query === undefined ? undefined : markWords(log, query);
  let frame = 0;
  function settle(framesLeft: number): void {
    letGo();
    scrollTo(log, row!, marks?.firstOfTarget());
    if (framesLeft > 0) frame = requestAnimationFrame(() => settle(framesLeft - 1));
  }
  settle(SETTLING_FRAMES);
  const stopSettling = (): void => cancelAnimationFrame(frame);
  for (const type of GESTURES) log.addEventListener(type, stopSettling, { passive: true });
  const timer = marks ? undefined : setTimeout(onDone, FLASH_MS);

  return () => {
    stopSettling();
    clearTimeout(timer);
    marks?.remove();
    for (const type of GESTURES) log.removeEventListener(type, stopSettling);
  };
}

/** A message that matches and shows none of the words has them in a call's input or result. */
function openToolCalls(row: HTMLElement): void {
  const closed = row.querySelectorAll<HTMLElement>(".cc-tool-header[aria-expanded=false]");
  for (const header of closed) header.click();
}

/** Not `scrollIntoView`, which takes no range and would move the page around the chat too. */
function scrollTo(log: HTMLElement, row: HTMLElement, mark: Range | undefined): void {
  const box = mark?.startContainer.parentElement?.closest<HTMLElement>(".cc-scroll");
  if (mark && box && box !== log) {
    const [inner, outer] = [mark.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) {
      box.scrollLeft += inner.left - outer.left - outer.width / 3;
    }
    placeIn(box, mark);
  }
  placeIn(log, mark ?? row);
}

/** A third of the way down leaves room to read what follows. */
function placeIn(box: HTMLElement, shown: Range | Element): void {
  const { top, height } = box.getBoundingClientRect();
  const distance = shown.getBoundingClientRect().top - top - height / 3;
  if (Math.abs(distance) >= 1) box.scrollTop += distance;
}

"use client";
import type { ChatState, ChatStore } from "compacting-chat";
import { type RefObject, useEffect } from "react";
import { useChatStore } from "../context.ts";
import { textOf, typedText } from "../shared/text.ts";
import { indexOfRow, rowAround } from "./rows.ts";
import { useRowIndexes } from "./use-row-indexes.ts";

/** A longer selection keeps only its first and last row mounted. */
const MAX_MOUNTED = 100;

/**
 * The browser can select and copy only what is mounted. This returns the rows that a selection
 * needs, and fills the gaps of a long one from the store when it is copied.
 */
export function useSelection(logRef: RefObject<HTMLElement | null>, ids: string[]): number[] {
  const store = useChatStore();
  const [indexes, setIndexes] = useRowIndexes(ids);

  useEffect(() => {
    const log = logRef.current;
    if (!log) return;
    const selected = (): Selected | undefined =>
      selectedIn(log, store.getState().messageIds.length);

    const onSelectionChange = (): void => {
      const rows = selected();
      setIndexes(rows ? indexesToKeep(rows) : []);
    };
    // Select All starts on the body, whether it comes from a key or from a menu.
    const onSelectStart = (event: Event): void => {
      if (event.target !== document.body || !log.contains(document.activeElement)) return;
      event.preventDefault();
      getSelection()?.selectAllChildren(log);
    };
    const onCopy = (event: ClipboardEvent): void => {
      const rows = selected();
      if (!rows || event.defaultPrevented) return;
      // A page on plain HTTP cannot write to the clipboard later, so it copies what is loaded.
      const needsOlder = !rows.startRow && store.getState().hasOlder && isSecureContext;
      if (!needsOlder && isAllMounted(log, rows)) return;
      const textIn = textOfSelection(log, rows, store.getState().messageIds);
      event.preventDefault();
      if (!needsOlder) return event.clipboardData?.setData("text/plain", textIn(store.getState()));
      const whole = loadAll(store).then(
        (state) => new Blob([textIn(state)], { type: "text/plain" }),
      );
      // The chat shows a failure to load, and the clipboard then stays as it was.
      navigator.clipboard.write([new ClipboardItem({ "text/plain": whole })]).catch(() => {});
    };

    document.addEventListener("selectionchange", onSelectionChange);
    document.addEventListener("selectstart", onSelectStart);
    document.addEventListener("copy", onCopy);
    return () => {
      document.removeEventListener("selectionchange", onSelectionChange);
      document.removeEventListener("selectstart", onSelectStart);
      document.removeEventListener("copy", onCopy);
    };
  }, [logRef, store, setIndexes]);

  return indexes;
}

function indexesToKeep({ first, last }: Selected): number[] {
  const count = last - first + 1;
  if (count > MAX_MOUNTED) return [first, last];
  return Array.from({ length: count }, (_, offset) => first + offset);
}

interface Selected {
  range: Range;
  /** Missing where the selection starts above the rows, or ends below them. */
  startRow: HTMLElement | undefined;
  endRow: HTMLElement | undefined;
  first: number;
  last: number;
}

/** A caret counts too: a Shift+click far away extends the selection from it. */
function selectedIn(log: HTMLElement, rowCount: number): Selected | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range?.intersectsNode(log)) return undefined;
  const [startRow, endRow] = [range.startContainer, range.endContainer].map((node) =>
    log.contains(node) ? rowAround(node) : undefined,
  );
  if (range.collapsed && !startRow) return undefined;
  const first = startRow ? indexOfRow(startRow) : 0;
  const last = endRow ? indexOfRow(endRow) : rowCount - 1;
  return { range, startRow, endRow, first, last };
}

function isAllMounted(log: HTMLElement, { first, last }: Selected): boolean {
  const mounted = [...log.querySelectorAll<HTMLElement>(".cc-row")].map(indexOfRow);
  return mounted.filter((index) => index >= first && index <= last).length === last - first + 1;
}

/** The two ends are read from the page now, and the messages between them from a state of the chat. */
function textOfSelection(
  log: HTMLElement,
  { range, startRow, endRow, first, last }: Selected,
  ids: readonly string[],
): (state: ChatState) => string {
  const [head, tail] = [range.cloneRange(), range.cloneRange()];
  if (startRow) head.setEndAfter(startRow);
  else head.setEnd(log, 0);
  if (endRow) tail.setStartBefore(endRow);
  else tail.setStart(log, log.childNodes.length);
  const [headText, tailText] = [shownText(head), shownText(tail)];
  return ({ messages, messageIds }) => {
    const end = endRow && messageIds.indexOf(ids[last]!);
    const between = messages.slice(startRow ? first + 1 : 0, end);
    const texts = [
      headText,
      ...between.map(({ role, content }) => (role === "user" ? typedText : textOf)(content)),
      tailText,
    ];
    return texts.filter(Boolean).join("\n\n");
  };
}

async function loadAll(store: ChatStore): Promise<ChatState> {
  while (store.getState().hasOlder) {
    const [firstId] = store.getState().messageIds;
    await store.getState().loadOlder();
    const { hasOlder, messageIds, storageError } = store.getState();
    if (hasOlder && messageIds[0] === firstId) throw storageError;
  }
  return store.getState();
}

/** A range's own text has no line breaks between blocks. That of a selection does. */
function shownText({ startContainer, startOffset, endContainer, endOffset }: Range): string {
  const selection = getSelection()!;
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  selection.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  const text = selection.toString().trim();
  selection.setBaseAndExtent(anchorNode!, anchorOffset, focusNode!, focusOffset);
  return text;
}

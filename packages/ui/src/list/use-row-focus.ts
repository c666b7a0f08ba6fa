"use client";
import { type FocusEvent, type RefObject, useRef } from "react";
import { useBeforePaint } from "../shared/use-before-paint.ts";
import { indexOfRow, rowAround, rowAt } from "./rows.ts";
import { useRowIndexes } from "./use-row-indexes.ts";

interface RowFocus {
  logRef: RefObject<HTMLDivElement | null>;
  /** The row that had the focus most recently, then those with an edit under way. */
  indexesInUse: number[];
  onFocus: (event: FocusEvent<HTMLElement>) => void;
  onBlur: (event: FocusEvent<HTMLElement>) => void;
}

/**
 * An edit, a regeneration or a change of branch replaces the row whose button was pressed. The
 * focus then moves to the same button of the new row, or else to the nearest row.
 */
export function useRowFocus(ids: string[]): RowFocus {
  const logRef = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement | null>(null);
  const [indexesInUse, setIndexesInUse] = useRowIndexes(ids);
  const [focusedIndex = 0] = indexesInUse;

  useBeforePaint(() => {
    const lost = focused.current;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const label = lost.getAttribute("aria-label");
    const row = rowAt(logRef.current, Math.min(focusedIndex, ids.length - 1));
    const buttons = row?.querySelectorAll<HTMLElement>("button[aria-label]");
    const twin = [...(buttons ?? [])].find((button) => button.getAttribute("aria-label") === label);
    (twin ?? row ?? logRef.current)?.focus({ preventScroll: true });
  }, [ids, focusedIndex]);

  return {
    logRef,
    indexesInUse,
    onFocus: ({ target, currentTarget }) => {
      focused.current = target;
      if (!rowAround(target)) return;
      const inUse = [target, ...currentTarget.querySelectorAll(".cc-editor")];
      setIndexesInUse(inUse.map((part) => indexOfRow(rowAround(part)!)));
    },
    onBlur: () => {
      focused.current = null;
    },
  };
}

"use client";
import { type FocusEvent, type RefObject, useRef, useState } from "react";
import { useBeforePaint } from "../shared/use-before-paint.ts";

interface RowFocus {
  logRef: RefObject<HTMLDivElement | null>;
  /** The row that had the focus most recently, then those with an edit under way. */
  keptIndexes: number[];
  onFocus: (event: FocusEvent<HTMLElement>) => void;
  onBlur: (event: FocusEvent<HTMLElement>) => void;
}

/**
 * An edit, a regeneration or a change of branch replaces the row whose button was pressed. The
 * focus then moves to the same button of the new row, or to the log, and not to the page's top.
 */
export function useRowFocus(ids: string[]): RowFocus {
  const logRef = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement | null>(null);
  const [keptIndexes, setKeptIndexes] = useState<number[]>([]);
  const [focusedIndex] = keptIndexes;

  useBeforePaint(() => {
    const lost = focused.current;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const label = lost.getAttribute("aria-label");
    const buttons = logRef.current?.querySelectorAll<HTMLElement>(
      `[data-index="${focusedIndex}"] button[aria-label]`,
    );
    const twin = [...(buttons ?? [])].find((button) => button.getAttribute("aria-label") === label);
    (twin ?? logRef.current)?.focus({ preventScroll: true });
  }, [ids, focusedIndex]);

  return {
    logRef,
    keptIndexes,
    onFocus: ({ target, currentTarget }) => {
      focused.current = target;
      if (!target.closest(".cc-row")) return;
      const inUse = [target, ...currentTarget.querySelectorAll(".cc-editor")];
      setKeptIndexes(
        inUse.map((part) => Number(part.closest<HTMLElement>(".cc-row")!.dataset.index)),
      );
    },
    onBlur: () => {
      focused.current = null;
    },
  };
}

"use client";
import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type RefCallback, type RefObject, useCallback, useEffect, useState } from "react";
import { isBusy, useChatStore } from "../context.ts";
import { useBeforePaint } from "../shared/use-before-paint.ts";

/** Rows shown while the list has no size to go by: on the server, in jsdom, or hidden. */
const UNMEASURED_ROWS = 20;
/** Small, so that the first notch of a wheel lets go of the stream. */
const AT_END_PX = 8;
const AWAY_PX = 96;

interface VirtualLog {
  indexes: number[];
  isVirtual: boolean;
  /** The latest message is out of sight. */
  isAway: boolean;
  containerRef: RefCallback<HTMLElement> | undefined;
  rowRef: RefCallback<HTMLElement> | undefined;
  jump: () => void;
}

export function useVirtualLog(
  logRef: RefObject<HTMLElement | null>,
  ids: string[],
  focusedIndex: number | undefined,
): VirtualLog {
  const store = useChatStore();
  const [isAway, setAway] = useState(false);
  // oxlint-disable-next-line react/incompatible-library -- nothing memoizes what it returns
  const virtualizer = useVirtualizer<HTMLElement, HTMLElement>({
    count: ids.length,
    getScrollElement: () => logRef.current,
    getItemKey: useCallback((index: number) => ids[index]!, [ids]),
    rangeExtractor: useCallback((range: Range) => keeping(focusedIndex, range), [focusedIndex]),
    estimateSize: () => 140,
    overscan: 3,
    paddingStart: 28,
    anchorTo: "end",
    followOnAppend: true,
    scrollEndThreshold: AT_END_PX,
    // A growing reply then moves rows without rendering the list.
    directDomUpdates: true,
    directDomUpdatesMode: "position",
    onChange: (instance) => setAway(!instance.isAtEnd(AWAY_PX)),
  });
  const items = virtualizer.getVirtualItems();
  const isVirtual = items.length > 0;

  useBeforePaint(() => {
    if (isVirtual) virtualizer.scrollToEnd();
  }, [virtualizer, isVirtual]);

  // Whoever starts a turn wants to see it, wherever they had scrolled to.
  useEffect(
    () =>
      store.subscribe((state, before) => {
        if (isBusy(state) && !isBusy(before)) virtualizer.scrollToEnd();
      }),
    [store, virtualizer],
  );

  // A growing composer or an on-screen keyboard must not cover the end of the chat.
  useEffect(() => {
    const log = logRef.current;
    if (!log || typeof ResizeObserver === "undefined") return;
    let height = log.clientHeight;
    const observer = new ResizeObserver(() => {
      const lost = height - log.clientHeight;
      height = log.clientHeight;
      if (lost > 0 && virtualizer.isAtEnd(lost + AT_END_PX)) virtualizer.scrollToEnd();
    });
    observer.observe(log);
    return () => observer.disconnect();
  }, [logRef, virtualizer]);

  return {
    indexes: isVirtual ? items.map(({ index }) => index) : lastIndexes(ids.length),
    isVirtual,
    isAway: isVirtual && isAway,
    containerRef: isVirtual ? virtualizer.containerRef : undefined,
    rowRef: isVirtual ? virtualizer.measureElement : undefined,
    jump: () => {
      logRef.current?.focus({ preventScroll: true });
      virtualizer.scrollToEnd();
    },
  };
}

/** The row with the focus stays mounted out of sight, and so does an edit under way in it. */
function keeping(index: number | undefined, range: Range): number[] {
  const indexes = defaultRangeExtractor(range);
  if (index === undefined || index >= range.count || indexes.includes(index)) return indexes;
  return [...indexes, index].sort((a, b) => a - b);
}

function lastIndexes(count: number): number[] {
  const length = Math.min(count, UNMEASURED_ROWS);
  return Array.from({ length }, (_, offset) => count - length + offset);
}

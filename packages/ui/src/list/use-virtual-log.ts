"use client";
import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type RefCallback, type RefObject, useCallback, useEffect, useRef, useState } from "react";
import { isBusy, useChatStore } from "../context.ts";
import { useBeforePaint } from "../shared/use-before-paint.ts";
import { AT_END_PX, createFollower } from "./follower.ts";
import { indexOfRow, rowAround, rowAt } from "./rows.ts";
import { useHoldStart } from "./use-hold-start.ts";

/** Rows shown while the list has no size to go by: on the server, in jsdom, or hidden. */
const UNMEASURED_ROWS = 20;
const AWAY_PX = 96;
const CLOSED = "[aria-expanded=false], details:not([open]) > summary";
const EDITS_OR_SWITCHES = ".cc-edit, .cc-branches button:not([aria-disabled])";
const GESTURES = ["wheel", "touchmove", "keydown"];

interface VirtualLog {
  indexes: number[];
  isVirtual: boolean;
  /** The latest message is out of sight. */
  isAway: boolean;
  containerRef: RefCallback<HTMLElement> | undefined;
  rowRef: RefCallback<HTMLElement> | undefined;
  jump: () => void;
  /** Stops following the stream, before a scroll that the person asked for. */
  letGo: () => void;
}

export function useVirtualLog(
  logRef: RefObject<HTMLElement | null>,
  ids: string[],
  keptIndexes: number[],
): VirtualLog {
  const store = useChatStore();
  const [isAway, setAway] = useState(false);
  const [isFollowing, setFollowing] = useState(true);
  const [follower] = useState(createFollower);
  // oxlint-disable-next-line react/incompatible-library -- nothing memoizes what it returns
  const virtualizer = useVirtualizer<HTMLElement, HTMLElement>({
    count: ids.length,
    getScrollElement: () => logRef.current,
    getItemKey: useCallback((index: number) => ids[index]!, [ids]),
    rangeExtractor: useCallback((range: Range) => keeping(keptIndexes, range), [keptIndexes]),
    estimateSize: () => 140,
    overscan: 3,
    paddingStart: 28,
    anchorTo: "end",
    followOnAppend: true,
    scrollEndThreshold: isFollowing ? AT_END_PX : -Infinity,
    // A growing reply then moves rows without rendering the list.
    directDomUpdates: true,
    directDomUpdatesMode: "position",
    onChange: () => sync(),
  });
  const items = virtualizer.getVirtualItems();
  const isVirtual = items.length > 0;

  const sync = useCallback((): void => {
    const log = logRef.current;
    if (!log) return;
    const isBehind = follower.check(log);
    if (isBehind) virtualizer.scrollToEnd();
    setFollowing(follower.isFollowing());
    setAway(!isBehind && log.scrollHeight - log.scrollTop - log.clientHeight > AWAY_PX);
  }, [logRef, follower, virtualizer]);

  const follow = useCallback((): void => {
    follower.follow();
    setFollowing(true);
    virtualizer.scrollToEnd();
  }, [follower, virtualizer]);

  const letGo = useCallback((): void => {
    follower.letGo();
    setFollowing(false);
  }, [follower]);

  const scrollToStart = useCallback((): void => {
    letGo();
    virtualizer.scrollToOffset(0);
  }, [letGo, virtualizer]);
  const goToStart = useHoldStart(ids, scrollToStart);

  // Versions differ in height, so the log moves to put the new one's picker where the old one was.
  const switched = useRef<{ index: number; top: number }>(undefined);
  useBeforePaint(() => {
    const old = switched.current;
    switched.current = undefined;
    const picker = old && rowAt(logRef.current, old.index)?.querySelector(".cc-branches");
    if (picker) virtualizer.scrollBy(topOf(picker) - old.top);
  }, [logRef, virtualizer, ids]);

  useBeforePaint(() => {
    if (isVirtual) follow();
  }, [follow, isVirtual]);
  useBeforePaint(sync, [sync, ids]);

  // Whoever starts a turn wants to see it, wherever they had scrolled to.
  useEffect(
    () =>
      store.subscribe((state, before) => {
        if (isBusy(state) && !isBusy(before)) follow();
      }),
    [store, follow],
  );

  useEffect(() => {
    const log = logRef.current;
    if (!log || typeof ResizeObserver === "undefined") return;
    // A growing composer or an on-screen keyboard must not cover the end of the chat.
    const observer = new ResizeObserver(sync);
    observer.observe(log);
    // What the person opens, edits or switches changes below its button, which stays under the pointer.
    const onClick = ({ target }: Event): void => {
      const holders = isBusy(store.getState())
        ? EDITS_OR_SWITCHES
        : `${EDITS_OR_SWITCHES}, ${CLOSED}`;
      if (!(target as Element).closest(holders)) return;
      letGo();
      const picker = (target as Element).closest(".cc-branches");
      const row = picker && rowAround(picker);
      if (row) switched.current = { index: indexOfRow(row), top: topOf(picker) };
    };
    // The browser would scroll smoothly, and stop at the first row whose size was a guess.
    const onKeyDown = (event: KeyboardEvent): void => {
      const edge = edgeAskedFor(event, log);
      if (!edge) return;
      event.preventDefault();
      if (edge === "end") follow();
      else goToStart();
    };
    log.addEventListener("keydown", onKeyDown);
    log.addEventListener("click", onClick);
    log.addEventListener("scroll", sync);
    for (const type of GESTURES)
      log.addEventListener(type, follower.noteGesture, { passive: true });
    return () => {
      observer.disconnect();
      log.removeEventListener("keydown", onKeyDown);
      log.removeEventListener("click", onClick);
      log.removeEventListener("scroll", sync);
      for (const type of GESTURES) log.removeEventListener(type, follower.noteGesture);
    };
  }, [store, logRef, follower, virtualizer, sync, follow, letGo, goToStart]);

  return {
    indexes: isVirtual ? items.map(({ index }) => index) : lastIndexes(ids.length),
    isVirtual,
    isAway: isVirtual && isAway,
    containerRef: isVirtual ? virtualizer.containerRef : undefined,
    rowRef: isVirtual ? virtualizer.measureElement : undefined,
    letGo,
    jump: () => {
      logRef.current?.focus({ preventScroll: true });
      follow();
    },
  };
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

/** Home and End, or their keys on a Mac, unless a field or a scrolling box in a row takes them. */
function edgeAskedFor(event: KeyboardEvent, log: HTMLElement): "start" | "end" | undefined {
  const { key, metaKey, shiftKey, altKey, defaultPrevented } = event;
  const target = event.target as HTMLElement;
  const isField = target.matches("input, textarea, select") || target.isContentEditable;
  const isBox =
    target !== log && target.matches(".cc-scroll") && target.scrollHeight > target.clientHeight;
  if (shiftKey || altKey || defaultPrevented || isField || isBox) return undefined;
  if (key === "Home" || (metaKey && key === "ArrowUp")) return "start";
  if (key === "End" || (metaKey && key === "ArrowDown")) return "end";
  return undefined;
}

function keeping(kept: number[], range: Range): number[] {
  const indexes = [
    ...defaultRangeExtractor(range),
    ...kept.filter((index) => index >= 0 && index < range.count),
  ];
  return [...new Set(indexes)].sort((a, b) => a - b);
}

function lastIndexes(count: number): number[] {
  const length = Math.min(count, UNMEASURED_ROWS);
  return Array.from({ length }, (_, offset) => count - length + offset);
}

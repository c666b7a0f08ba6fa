"use client";
import { type RefObject, useEffect, useMemo } from "react";
import { useChatStore } from "../context.ts";
import { onDemand } from "../shared/on-demand.ts";
import { setTarget, type Target, useTarget } from "./target.ts";

const useShowRow = onDemand(() => import("./show-row.ts"));

export interface TargetRow {
  target: Target | undefined;
  /** -1 while there is none. The list keeps this row mounted, so that it can be scrolled to. */
  index: number;
}

export function useTargetRow(ids: string[]): TargetRow {
  const target = useTarget();
  return useMemo(() => ({ target, index: target ? ids.indexOf(target.id) : -1 }), [ids, target]);
}

/** Scrolls to the target's row and marks it. `letGo` stops the list from following the stream. */
export function useScrollToTarget(
  logRef: RefObject<HTMLElement | null>,
  { target, index }: TargetRow,
  letGo: () => void,
): void {
  const store = useChatStore();
  const isOnBranch = index >= 0;
  const showRow = useShowRow(isOnBranch)?.showRow;
  useEffect(() => {
    const log = logRef.current;
    if (!log || !target || !showRow) return;
    return showRow(log, target.query, { letGo, onDone: () => setTarget(store, undefined) });
  }, [store, logRef, target, showRow, letGo]);
}

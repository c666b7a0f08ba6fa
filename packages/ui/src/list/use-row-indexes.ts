"use client";
import { useCallback, useMemo, useState } from "react";
import { shallow } from "zustand/shallow";
import { useChatStore } from "../context.ts";

/** State for some row indexes, which move with their rows when older messages arrive above them. */
export function useRowIndexes(ids: string[]): [number[], (indexes: number[]) => void] {
  const store = useChatStore();
  const [noted, setNoted] = useState({ indexes: [] as number[], firstId: "" });

  const setIndexes = useCallback(
    (indexes: number[]): void => {
      const [firstId = ""] = store.getState().messageIds;
      setNoted((old) =>
        old.firstId === firstId && shallow(old.indexes, indexes) ? old : { indexes, firstId },
      );
    },
    [store],
  );

  const indexes = useMemo(() => {
    if (noted.indexes.length === 0) return noted.indexes;
    const added = Math.max(0, ids.indexOf(noted.firstId));
    return noted.indexes.map((index) => index + added);
  }, [ids, noted]);

  return [indexes, setIndexes];
}

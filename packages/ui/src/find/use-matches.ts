"use client";
import { useEffect, useState } from "react";
import { isBusy, useChatState, useChatStore } from "../context.ts";

const TYPING_MS = 120;

export interface Matches {
  /** What these are the matches of. It lags behind what is typed. */
  query: string;
  /** Oldest first. */
  ids: string[];
  hasFailed?: boolean;
}

/** Searches again when the query changes, the branch does, or a turn ends. */
export function useMatches(query: string): Matches {
  const store = useChatStore();
  // Not all the ids: the search itself adds older ones.
  const lastId = useChatState((state) => state.messageIds.at(-1));
  const isWriting = useChatState(isBusy);
  const [matches, setMatches] = useState<Matches>({ query: "", ids: [] });

  useEffect(() => {
    const aborter = new AbortController();
    const { signal } = aborter;
    const timer = setTimeout(async () => {
      try {
        const found = await store.getState().search(query, { signal });
        if (!signal.aborted) setMatches({ query, ids: found.map(({ id }) => id) });
      } catch {
        if (!signal.aborted) setMatches({ query, ids: [], hasFailed: true });
      }
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      aborter.abort();
    };
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- they say when to search again
  }, [store, query, lastId, isWriting]);

  return matches;
}

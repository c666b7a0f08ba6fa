"use client";
import { type RefObject, useEffect, useState } from "react";
import { useChatState, useChatStore } from "../context.ts";

/** How near the start, in heights of the log, the next page is asked for. */
const SCREENS_AHEAD = 2;

/** Loads earlier messages as the log nears its start. Returns whether some are on their way. */
export function useOlderMessages(
  logRef: RefObject<HTMLElement | null>,
  isVirtual: boolean,
): boolean {
  const store = useChatStore();
  const firstId = useChatState((state) => (state.hasOlder ? state.messageIds[0] : undefined));
  const [loadingBefore, setLoadingBefore] = useState<string>();

  useEffect(() => {
    const log = logRef.current;
    if (!log || !isVirtual || firstId === undefined) return;
    let isLoading = false;
    // After a failure, the next scroll tries again.
    const check = async (): Promise<void> => {
      if (isLoading || log.scrollTop >= SCREENS_AHEAD * log.clientHeight) return;
      isLoading = true;
      setLoadingBefore(firstId);
      await store.getState().loadOlder();
      setLoadingBefore((id) => (id === firstId ? undefined : id));
      isLoading = false;
    };
    const onScroll = (): void => void check();
    // A page may be too short to scroll. By the next frame, the log has made room for it.
    const frame = requestAnimationFrame(onScroll);
    log.addEventListener("scroll", onScroll);
    return () => {
      cancelAnimationFrame(frame);
      log.removeEventListener("scroll", onScroll);
    };
  }, [store, logRef, isVirtual, firstId]);

  return loadingBefore !== undefined;
}

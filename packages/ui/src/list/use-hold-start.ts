"use client";
import { useCallback, useEffect, useRef } from "react";
import { useChatStore } from "../context.ts";
import { useBeforePaint } from "../shared/use-before-paint.ts";

const ANY_INPUT = ["wheel", "pointerdown", "keydown"];

/**
 * Returns a function that goes to the first message. The log then stays at its start, which loads
 * one older page after another, until there are none left or the person does something else.
 */
export function useHoldStart(ids: string[], scrollToStart: () => void): () => void {
  const store = useChatStore();
  const isHeld = useRef(false);

  const hold = useCallback((): void => {
    isHeld.current = store.getState().hasOlder;
    scrollToStart();
  }, [store, scrollToStart]);

  useBeforePaint(() => {
    if (isHeld.current) hold();
  }, [hold, ids]);

  useEffect(() => {
    const release = (): void => void (isHeld.current = false);
    const options = { capture: true, passive: true };
    for (const type of ANY_INPUT) document.addEventListener(type, release, options);
    return () => {
      for (const type of ANY_INPUT) document.removeEventListener(type, release, options);
    };
  }, []);

  return hold;
}

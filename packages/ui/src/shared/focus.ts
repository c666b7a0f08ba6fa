import type { MouseEvent } from "react";

/** The log can take the focus from anything that goes away, since it raises no keyboard. */
export function focusLog(near: Element): void {
  near.closest(".cc-root")?.querySelector<HTMLElement>(".cc-log")?.focus({ preventScroll: true });
}

/** For a button that is about to go. */
export function leaving(action: () => unknown): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    focusLog(currentTarget);
    action();
  };
}

/** Its keyboard is on the screen: it covers the chat, and has no Shift+Enter. */
export function isTouchDevice(): boolean {
  return globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;
}

import type { MouseEvent } from "react";

/** For a button that is about to go. The log takes the focus, since it raises no keyboard. */
export function leaving(action: () => unknown): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    const log = currentTarget.closest(".cc-root")?.querySelector<HTMLElement>(".cc-log");
    log?.focus({ preventScroll: true });
    action();
  };
}

/** Its keyboard is on the screen: it covers the chat, and has no Shift+Enter. */
export function isTouchDevice(): boolean {
  return globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;
}

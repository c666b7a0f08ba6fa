// Outside a browser there is no page, and none of these ever fires.

type Unsubscribe = () => void;

export function isPageHidden(): boolean {
  return globalThis.document?.visibilityState === "hidden";
}

/** The last moment at which a page can count on running. */
export function onPageHidden(listener: () => void): Unsubscribe {
  return listen("pagehide", listener, () => isPageHidden() && listener());
}

/** The page is shown again, or is back online. */
export function onPageBack(listener: () => void): Unsubscribe {
  return listen("online", listener, () => !isPageHidden() && listener());
}

function listen(type: string, onEvent: () => void, onVisibility: () => unknown): Unsubscribe {
  if (typeof document === "undefined") return () => {};
  addEventListener(type, onEvent);
  document.addEventListener("visibilitychange", onVisibility);
  return () => {
    // A test may take its DOM down before a chat that is still saving has closed.
    globalThis.removeEventListener?.(type, onEvent);
    globalThis.document?.removeEventListener("visibilitychange", onVisibility);
  };
}

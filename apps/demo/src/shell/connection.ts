import { create } from "zustand";

export const OUTAGE_SECONDS = 3;

/** Every request listens to `line`, which is aborted for as long as the connection is down. */
const useConnection = create(() => ({ line: new AbortController(), isDown: false }));

export function useIsConnectionDown(): boolean {
  return useConnection(({ isDown }) => isDown);
}

/** Breaks the requests that are under way, and fails new ones for a while, as a tunnel would. */
export function dropConnection(): void {
  const { line, isDown } = useConnection.getState();
  if (isDown) return;
  useConnection.setState({ isDown: true });
  line.abort(new TypeError("The connection was dropped."));
  setTimeout(
    () => useConnection.setState({ line: new AbortController(), isDown: false }),
    OUTAGE_SECONDS * 1000,
  );
}

export const droppableFetch: typeof fetch = (url, init) => {
  const { signal } = useConnection.getState().line;
  return fetch(url, { ...init, signal: AbortSignal.any([signal, init?.signal ?? signal]) });
};

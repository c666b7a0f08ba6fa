import type { State, Store } from "./store.ts";

export function nextChange(store: Store): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = store.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}

/** Resolves once the state passes the test. It looks between actions, never in the middle of one. */
export async function until(store: Store, test: (state: State) => boolean): Promise<void> {
  while (!test(store.getState())) await nextChange(store);
}

/** Like one call of React's `useMemo`: computes again when a dependency has changed. */
export function createMemo<T>(): (deps: unknown[], compute: () => T) => T {
  let last: { deps: unknown[]; value: T } | undefined;
  return (deps, compute) => {
    if (!last?.deps.every((dep, index) => dep === deps[index])) last = { deps, value: compute() };
    return last.value;
  };
}

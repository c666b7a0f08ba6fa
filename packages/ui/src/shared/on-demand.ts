"use client";
import { useEffect } from "react";
import { createStore, useStore } from "zustand";

/**
 * A hook that gives a module once it has loaded, and loads it when a component first needs it.
 * If the download fails, the next component that needs it tries again.
 */
export function onDemand<Module>(
  load: () => Promise<Module>,
): (isNeeded: boolean) => Module | undefined {
  const store = createStore<{ module?: Module }>(() => ({}));
  return function useModule(isNeeded) {
    const module = useStore(store, (state) => (isNeeded ? state.module : undefined));
    useEffect(() => {
      if (!isNeeded || module) return;
      load().then(
        (loaded) => store.setState({ module: loaded }),
        () => {},
      );
    }, [isNeeded, module]);
    return module;
  };
}

"use client";
import { useMemo } from "react";
import { useStore } from "zustand";
import { useChatStore, useSettings } from "../context.ts";
import { type Draft, EMPTY } from "./draft.ts";
import { draftsOf, type DraftsState, type DraftsStore } from "./drafts-store.ts";

export function useDraftsStore(): DraftsStore {
  return draftsOf(useChatStore(), useSettings().keepDrafts);
}

export function useDraftsState<T>(selector: (state: DraftsState) => T): T {
  return useStore(useDraftsStore(), selector);
}

interface DraftControls {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  /** Missing where files are turned off. */
  addFiles: ((files: File[]) => void) | undefined;
}

export function useDraft(key: string, takesFiles: boolean): DraftControls {
  const chat = useChatStore();
  const { change, addFiles } = useDraftsStore().getState();
  return {
    draft: useDraftsState(({ drafts }) => drafts[key] ?? EMPTY),
    change: (changes) => change(key, changes),
    addFiles: useMemo(
      () => (takesFiles ? (files) => addFiles(key, files, chat) : undefined),
      [takesFiles, addFiles, key, chat],
    ),
  };
}

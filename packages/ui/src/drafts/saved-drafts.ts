import { type DraftsByKey, randomId } from "./draft.ts";

// In sessionStorage: two tabs never overwrite each other's drafts, and none outlives its tab.

type Saved = [key: string, text: string, fileNames: string[], keepFiles: number[]];

export function nameOfDrafts(id: string, scope: string | undefined): string {
  return `compacting-chat-drafts/${JSON.stringify([scope, id])}`;
}

export function loadDrafts(name: string): DraftsByKey {
  try {
    const saved = JSON.parse(sessionStorage.getItem(name) ?? "[]") as Saved[];
    const drafts: DraftsByKey = {};
    for (const [key, text, fileNames, keepFiles] of saved) {
      const files = fileNames.map((fileName) => ({ key: randomId(), name: fileName }));
      drafts[key] = { text, files, keepFiles };
    }
    return drafts;
  } catch {
    // The browser blocks storage, or something else wrote under this name.
    return {};
  }
}

export function saveDrafts(name: string, drafts: DraftsByKey): void {
  const saved = Object.entries(drafts).flatMap(([key, draft]): Saved[] =>
    draft ? [[key, draft.text, draft.files.map((file) => file.name), draft.keepFiles]] : [],
  );
  try {
    // Removed first, so that a draft too large to save does not come back as an older one.
    sessionStorage.removeItem(name);
    if (saved.length > 0) sessionStorage.setItem(name, JSON.stringify(saved));
  } catch {
    // Storage is blocked or full. The drafts are still in memory.
  }
}

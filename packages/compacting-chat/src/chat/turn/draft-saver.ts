import { patchBetween, type RunPatch, type RunState } from "../../protocol/run.ts";
import { onPageHidden } from "../page.ts";

const SAVE_EVERY_MS = 1000;

export interface DraftSaver {
  update: (run: RunState) => void;
  saveNow: () => void;
  stop: () => void;
}

/** Saves what a streaming reply has gained since `saved`, once a second and when the page is hidden. */
export function createDraftSaver(saved: RunState, save: (patch: RunPatch) => void): DraftSaver {
  let latest = saved;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopListening = onPageHidden(saveNow);

  function saveNow(): void {
    clearTimeout(timer);
    timer = undefined;
    if (latest === saved || latest.final) return;
    const patch = patchBetween(saved, latest);
    saved = latest;
    save(patch);
  }

  return {
    update(run) {
      latest = run;
      timer ??= setTimeout(saveNow, SAVE_EVERY_MS);
    },
    saveNow,
    stop() {
      clearTimeout(timer);
      stopListening();
    },
  };
}

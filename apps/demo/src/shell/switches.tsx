import type { ChatStore } from "compacting-chat";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { MODES, personaOf, PERSONAS } from "../kitchen/prompts.ts";
import { Select } from "./select.tsx";
import { setMode, useMode } from "./settings.ts";

/** A mode applies from the next turn. A persona waits for a summary, so no thinking is lost. */
export function Switches({ id, store }: { id: string; store: ChatStore }): ReactElement {
  const mode = useMode(id);
  const persona = useStore(store, ({ setup, pendingSetup }) =>
    personaOf(pendingSetup && pendingSetup.status !== "failed" ? pendingSetup.name : setup),
  );

  return (
    <>
      <Select
        label="Persona"
        options={PERSONAS}
        value={persona}
        onChange={(name) => void store.getState().switchSetup(name)}
      />
      <Select label="Mode" options={MODES} value={mode} onChange={(next) => setMode(id, next)} />
    </>
  );
}

import type { ChatStore } from "compacting-chat";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { MODES, personaOf, PERSONAS } from "../kitchen/prompts.ts";
import { Select } from "./select.tsx";
import { setMode, useMode } from "./settings.ts";

/** A mode applies from the next turn. A persona waits for a summary, so no thinking is lost. */
export function Switches({ id, store }: { id: string; store: ChatStore }): ReactElement {
  const mode = useMode(id);
  const setup = useStore(store, (state) => state.setup);
  const [pending, setPending] = useState<string>();

  async function switchPersona(name: string): Promise<void> {
    setPending(name);
    await store.getState().switchSetup(name);
    setPending((latest) => (latest === name ? undefined : latest));
  }

  return (
    <>
      <Select
        label="Persona"
        options={PERSONAS}
        value={personaOf(pending ?? setup)}
        onChange={(name) => void switchPersona(name)}
      />
      <Select label="Mode" options={MODES} value={mode} onChange={(next) => setMode(id, next)} />
    </>
  );
}

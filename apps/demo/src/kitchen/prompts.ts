import { keyIn } from "../key-in.ts";

/** Each is a system prompt, so the page changes between them with `switchSetup`. */
export const PERSONAS = {
  cook: { label: "Home cook", prompt: "You are a home cook who cares about technique and flavor." },
  budget: { label: "Budget cook", prompt: "You are a thrifty cook who finds ways to spend less." },
};

/** Each is stated mid-conversation as `instructions`, so it may change at any turn. */
export const MODES = {
  detailed: { label: "Detailed", prompt: "Give full recipes, with amounts and numbered steps." },
  brief: { label: "Brief", prompt: "Answer in a few short lines." },
};

export type Mode = keyof typeof MODES;

export function personaOf(setup: string | undefined): keyof typeof PERSONAS {
  return keyIn(PERSONAS, setup) ?? "cook";
}

/** `isEdited` makes a mistake on purpose: a prompt that changes mid-chat drops the thinking. */
export function systemFor(setup: string | undefined, isEdited: boolean): string {
  const edit = isEdited ? " Prefer what is in season." : "";
  return `${PERSONAS[personaOf(setup)].prompt} You help a household of four plan dinners.${edit}`;
}

export function instructionsFor(mode: unknown): string {
  return MODES[keyIn(MODES, mode) ?? "detailed"].prompt;
}

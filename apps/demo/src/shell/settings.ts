import { create } from "zustand";
import { persist } from "zustand/middleware";
import { keyIn } from "../key-in.ts";
import { type Mode, MODES } from "../kitchen/prompts.ts";
import { type Conditions, defaultConditions } from "../model/conditions.ts";

export interface Settings extends Conditions {
  atTokens: number;
  /** By chat id. */
  modes: Record<string, Mode | undefined>;
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ ...defaultConditions, atTokens: 2000, modes: {} }), {
    name: "demo-settings",
  }),
);

export function useMode(chatId: string): Mode {
  return useSettings(({ modes }) => keyIn(MODES, modes[chatId]) ?? "detailed");
}

export function setMode(chatId: string, mode: Mode | undefined): void {
  useSettings.setState(({ modes }) => ({ modes: { ...modes, [chatId]: mode } }));
}

import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Mode } from "../kitchen/prompts.ts";
import { type Conditions, defaultConditions } from "../model/conditions.ts";

export interface Settings extends Conditions {
  atTokens: number;
  mode: Mode;
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ ...defaultConditions, atTokens: 1200, mode: "detailed" }), {
    name: "demo-settings",
  }),
);

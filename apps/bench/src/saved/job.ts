import type { Simulator } from "compacting-chat-simulator";
import { median } from "simple-statistics";
import type { Growth } from "../report/growth.ts";
import type { Backend } from "./backend.ts";

export interface Job extends Pick<Growth, "usual" | "unit"> {
  works: Pick<Growth, "name" | "grows" | "format">[];
  /** One figure for each of `works`. It is called for the usual size first, on the same database. */
  measure: (setting: Setting, size: number) => Promise<number[]>;
}

export interface Setting {
  backend: Backend;
  model: Simulator;
  runs: number;
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOfRepeats(
  count: number,
  measure: () => Promise<number>,
): Promise<number> {
  const samples: number[] = [];
  while (samples.length < count) samples.push(await measure());
  return median(samples);
}

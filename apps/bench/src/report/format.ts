import { extent, median } from "simple-statistics";
import type { Goal } from "../scenario.ts";

export function number(value: number, digits = Math.abs(value) < 10 ? 1 : 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: digits });
}

export function ms(value: number): string {
  return `${number(value)} ms`;
}

export function bytes(value: number): string {
  return Math.abs(value) < 1e6 ? `${number(value / 1e3, 1)} KB` : `${number(value / 1e6, 2)} MB`;
}

export function times(ratio: number): string {
  return `${number(ratio, ratio < 10 ? 2 : 0)}x`;
}

/** The median, and the range where there is more than one sample. */
export function spread(samples: number[]): string {
  if (samples.length === 1) return `${ms(median(samples))} (one run)`;
  const [least, most] = extent(samples);
  return `${ms(median(samples))} (${number(least)}–${number(most)})`;
}

/** The goal of costing `factor` times less than `theirs`. */
export function beats(work: string, factor: number, ours: number, theirs: number): Goal {
  const ratio = theirs / ours;
  // Rounded down, so that a near miss does not read as the goal itself.
  const measured = times(ratio < 10 ? Math.floor(ratio * 100) / 100 : Math.floor(ratio));
  return { work, goal: times(factor), measured, isMet: ratio >= factor };
}

/** The goal of costing no more than `factor` times `base`. */
export function staysWithin(work: string, factor: number, cost: number, base: number): Goal {
  const ratio = cost / base;
  const measured = times(Math.ceil(ratio * 100) / 100);
  return { work, goal: `${factor}x at most`, measured, isMet: ratio <= factor };
}

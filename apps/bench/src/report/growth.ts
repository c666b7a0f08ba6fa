import type { Result } from "../scenario.ts";
import { number, times } from "./format.ts";

/** How far a cost may outgrow its job before that is more than noise. */
const TOLERANCE = 1.5;

/** What one piece of work costs at a usual size, and at ten times that. */
export interface Growth {
  name: string;
  usual: number;
  unit: string;
  /** How much more there is to do at ten times the size. */
  grows: 1 | 10;
  costs: [usual: number, large: number];
  format: (cost: number) => string;
}

export function growthResult(work: string, rows: Growth[]): Result {
  const ratioOf = ({ costs }: Growth): number => costs[1] / costs[0];
  const tooFast = rows.filter((row) => ratioOf(row) > row.grows * TOLERANCE);
  const measured = tooFast.map(({ name }) => name).join("; ") || "none";
  return {
    table: [
      ["Work", "Sizes", "Usual", "Ten times", "Growth", "Its job grows"],
      ...rows.map((row) => [
        row.name,
        `${number(row.usual)} and ${number(row.usual * 10)} ${row.unit}`,
        ...row.costs.map((cost) => row.format(cost)),
        times(ratioOf(row)),
        times(row.grows),
      ]),
    ],
    goals: [{ work, goal: "none", measured, isMet: tooFast.length === 0 }],
  };
}

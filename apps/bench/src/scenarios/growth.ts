import { median } from "simple-statistics";
import { bytes, ms, number, times } from "../report/format.ts";
import { interleave, type Scenario } from "../scenario.ts";
import { type Job, JOBS } from "./jobs.ts";

/** How far a cost may outgrow its job before that is more than noise. */
const TOLERANCE = 1.5;

export const growth: Scenario = async (rig, runs) => {
  const table = [["Work", "Sizes", "Usual", "Ten times", "Growth", "Its job grows"]];
  const tooFast: string[] = [];

  for (const job of JOBS) {
    const sizes = [job.usual, job.usual * 10];
    const samples = await interleave(sizes, job.isHeap ? 1 : runs, (size) =>
      job.measure(rig, size),
    );
    const costs = [...samples.values()];
    for (const [index, work] of job.works.entries()) {
      const [usual, large] = costs.map((each) => median(each.map((run) => run[index]!)));
      const ratio = large! / usual!;
      const format = job.isHeap ? bytes : ms;
      if (ratio > work.grows * TOLERANCE) tooFast.push(work.name.toLowerCase());
      const figures = [format(usual!), format(large!), times(ratio), times(work.grows)];
      table.push([work.name, sizesOf(job), ...figures]);
    }
  }

  const work = "Work that grows faster than its job";
  const measured = tooFast.join("; ") || "none";
  return { table, goals: [{ work, goal: "none", measured, isMet: !tooFast[0] }] };
};

function sizesOf({ usual, unit }: Job): string {
  return `${number(usual)} and ${number(usual * 10)} ${unit}`;
}

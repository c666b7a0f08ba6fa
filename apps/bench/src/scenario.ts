import { median } from "simple-statistics";
import type { Rig } from "./rig.ts";

export interface Goal {
  work: string;
  goal: string;
  measured: string;
  isMet: boolean;
}

export interface Result {
  /** A header, then rows. */
  table: string[][];
  goals: Goal[];
}

export type Scenario = (rig: Rig, runs: number) => Promise<Result>;

/** Measures every subject once in each run, starting with another each time. `needsMore` can skip later runs. */
export async function interleave<Subject, Sample>(
  subjects: Subject[],
  runs: number,
  measure: (subject: Subject) => Promise<Sample>,
  needsMore: (subject: Subject, samples: Map<Subject, Sample[]>) => boolean = () => true,
): Promise<Map<Subject, Sample[]>> {
  const samples = new Map(subjects.map((subject) => [subject, [] as Sample[]]));
  for (let run = 0; run < runs; run++) {
    const start = Math.floor((run * subjects.length) / runs);
    for (const subject of [...subjects.slice(start), ...subjects.slice(0, start)]) {
      if (run === 0 || needsMore(subject, samples))
        samples.get(subject)!.push(await measure(subject));
    }
  }
  return samples;
}

export function medianOf<Key extends string>(samples: Record<Key, number>[], key: Key): number {
  return median(samples.map((sample) => sample[key]));
}

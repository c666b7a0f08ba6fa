import { readdirSync, readFileSync } from "node:fs";
import { findProgram, run } from "checks/src/support/processes.ts";

interface Stat {
  pid: number;
  parent: number;
  ticks: number;
}

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

/** The CPU time so far of a process and its children, those that have ended included. */
export function cpuMsOf(pid: number): number {
  return familyOf(pid).reduce((sum, { ticks }) => sum + ticks * TICK_MS, 0);
}

/** Confines a process and its children, later ones included, to the first core that we may use. */
export async function confineToOneCore(pid: number): Promise<void> {
  const taskset = await findProgram("taskset");
  const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))!;
  for (const each of familyOf(pid)) await run([taskset, "-apc", core!, String(each.pid)]);
}

function familyOf(pid: number): Stat[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf)
    .filter((stat) => stat.pid === pid || stat.parent === pid);
}

function statOf(pid: string): Stat[] {
  try {
    // The fields that follow the program's name, which may hold spaces.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return [{ pid: Number(pid), parent: Number(fields[1]), ticks }];
  } catch {
    // It ended just now, so its parent has its time.
    return [];
  }
}

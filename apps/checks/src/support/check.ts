import { setTimeout as sleep } from "node:timers/promises";

// Exiting runs the handlers that end child processes and remove scratch folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Runs one check. After a failure the others still run; after a timeout none does. */
export async function check(name: string, seconds: number, run: () => unknown): Promise<void> {
  const elapsed = stopwatch();
  const deadline = setTimeout(() => {
    console.error(`✖ ${name}: not finished after ${seconds} s`);
    process.exit(1);
  }, seconds * 1000);
  console.log(`▶ ${name}`);
  try {
    await run();
    console.log(`✔ ${name} (${elapsed().toFixed(1)} s)`);
  } catch (error) {
    console.error(`✖ ${name}\n`, error);
    process.exitCode = 1;
  }
  clearTimeout(deadline);
}

/** Prints a figure of the check that is running. */
export function note(text: string): void {
  console.log(`  ${text}`);
}

/** The returned function gives the seconds since this call. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

export async function until(what: string, holds: () => unknown, seconds = 60): Promise<void> {
  const elapsed = stopwatch();
  while (!(await holds())) {
    if (elapsed() > seconds) throw new Error(`Waited ${seconds} s for ${what}.`);
    await sleep(25);
  }
}

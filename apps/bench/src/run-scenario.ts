import { startRig } from "./rig.ts";
import type { Result, Scenario } from "./scenario.ts";

const ATTEMPTS = 2;
const MINUTES_PER_ATTEMPT = 5;

/** Resolves to undefined if the scenario keeps failing, so that the others' results are not lost. */
export async function runScenario(scenario: Scenario, runs: number): Promise<Result | undefined> {
  for (let count = 0; count < ATTEMPTS; count++) {
    try {
      return await attempt(scenario, runs);
    } catch (error) {
      console.error(error);
    }
  }
  return undefined;
}

/** Each attempt has a rig of its own, since a failed lap can leave a reply queued or a page busy. */
async function attempt(scenario: Scenario, runs: number): Promise<Result> {
  await using rig = await startRig();
  const { promise: overdue, reject } = Promise.withResolvers<never>();
  const minutes = MINUTES_PER_ATTEMPT * Math.ceil(runs / 3);
  using _timer = setTimeout(
    reject,
    minutes * 60_000,
    new Error(`No result in ${minutes} minutes.`),
  );
  return await Promise.race([scenario(rig, runs), overdue]);
}

import { keyIn } from "../key-in.ts";

export const CONDITIONS_HEADER = "x-simulator-conditions";
export const MAX_SUMMARY_SECONDS = 30;

export const SPEEDS = { slow: "Slow", natural: "Natural", instant: "Instant" };

export const FAILURES = {
  none: "None",
  "summary-overloaded": "Summary: API overloaded",
  "summary-refused": "Summary: refused",
  "reply-overloaded": "Reply: API overloaded",
  "reply-cut": "Reply: connection cut",
  "prompt-edited": "Thinking: prompt edited",
};

/** How the simulated model behaves. */
export interface Conditions {
  summarySeconds: number;
  speed: keyof typeof SPEEDS;
  failure: keyof typeof FAILURES;
}

export const defaultConditions: Conditions = {
  summarySeconds: 8,
  speed: "natural",
  failure: "none",
};

export function writeConditions({ summarySeconds, speed, failure }: Conditions): string {
  return String(new URLSearchParams({ summarySeconds: String(summarySeconds), speed, failure }));
}

/** The browser wrote the header, so whatever is not understood gets its default. */
export function readConditions(header: string | undefined): Conditions {
  const given = new URLSearchParams(header);
  const seconds = Number(given.get("summarySeconds") ?? NaN);
  const isInRange = seconds >= 0 && seconds <= MAX_SUMMARY_SECONDS;
  return {
    summarySeconds: isInRange ? seconds : defaultConditions.summarySeconds,
    speed: keyIn(SPEEDS, given.get("speed")) ?? defaultConditions.speed,
    failure: keyIn(FAILURES, given.get("failure")) ?? defaultConditions.failure,
  };
}

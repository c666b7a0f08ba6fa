interface ModelTraits {
  window: number;
  maxOutput: number;
  thinksAdaptively: boolean;
  compacts: boolean;
  takesSystemMessages: boolean;
}

// Not anchored, since the clouds put a region and a vendor before the name, and a revision after it.
const BEFORE_4_6 = /claude-(3|(haiku|sonnet|opus)-4(?!-[6-9]\b))/;
const WITHOUT_SYSTEM_MESSAGES = /claude-(opus-4-[67]|sonnet-4-6|sonnet-5(?!-\d\b))\b/;

/** An unknown name is taken for a newer model. The API's refusals then correct the guess. */
export function traitsOf(model: string): ModelTraits {
  const isRecent = !BEFORE_4_6.test(model);
  return {
    window: isRecent ? 1_000_000 : 200_000,
    maxOutput: isRecent ? 128_000 : 64_000,
    thinksAdaptively: isRecent,
    compacts: isRecent,
    takesSystemMessages: isRecent && !WITHOUT_SYSTEM_MESSAGES.test(model),
  };
}

interface ModelLimits {
  window: number;
  maxOutput: number;
  thinksAdaptively: boolean;
}

const BEFORE_4_6 = /claude-(3|(haiku|sonnet|opus)-4(?!-[6-9]\b))/;

/** An unknown name is taken for a newer model. An overflow teaches the hook a smaller window. */
export function limitsOf(model: string): ModelLimits {
  return BEFORE_4_6.test(model)
    ? { window: 200_000, maxOutput: 64_000, thinksAdaptively: false }
    : { window: 1_000_000, maxOutput: 128_000, thinksAdaptively: true };
}

import { expect, test } from "vitest";
import { defaultConditions, readConditions, writeConditions } from "../../src/model/conditions.ts";

test("the controls reach the simulator as they were set", () => {
  const conditions = { summarySeconds: 0, speed: "slow", failure: "reply-cut" } as const;
  expect(readConditions(writeConditions(conditions))).toEqual(conditions);
});

test.each([undefined, "summarySeconds=9999&speed=warp", "summarySeconds=-1&failure=constructor"])(
  "the header %s gives the defaults",
  (header) => {
    expect(readConditions(header)).toEqual(defaultConditions);
  },
);

import { median } from "simple-statistics";
import { transcript } from "../fixtures.ts";
import { type Reply, textReply } from "../replies.ts";
import { beats, spread } from "../report/format.ts";
import { AI_SDK_ROUTE, FLOOR_ROUTE, OUR_ROUTE, type RouteClient, routeCpu } from "../requests.ts";
import { interleave, type Scenario } from "../scenario.ts";

const ROUTES = [OUR_ROUTE, FLOOR_ROUTE, AI_SDK_ROUTE];
const PER_DELTAS = 10_000;
const PACED_DELTAS = 2000;

export const route: Scenario = async (rig, runs) => {
  const measure = (count: number, reply: Reply, scale = 1): Promise<Map<RouteClient, number[]>> =>
    interleave(ROUTES, count, async (client) => {
      return scale * (await routeCpu(rig, client, transcript(1), reply));
    });
  // A server lives long, so it is measured warm.
  await measure(2, textReply(PER_DELTAS));
  const burst = await measure(runs * 3, textReply(PER_DELTAS));
  const paced = await measure(runs, textReply(PACED_DELTAS, 2), PER_DELTAS / PACED_DELTAS);

  const both = (samples: typeof burst): [number, number] => [
    median(samples.get(OUR_ROUTE)!),
    median(samples.get(AI_SDK_ROUTE)!),
  ];
  return {
    table: [
      ["Route", "In a burst", "2 ms apart"],
      ...ROUTES.map((each) => [each.name, spread(burst.get(each)!), spread(paced.get(each)!)]),
    ],
    goals: [
      beats("Route CPU in a burst, against `streamText`", 3, ...both(burst)),
      beats("Route CPU when paced, against `streamText`", 1.5, ...both(paced)),
    ],
  };
};

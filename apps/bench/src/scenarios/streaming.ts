import type { Setup } from "../page/race.tsx";
import { type Lap, runLap, summarizedChat } from "../race.ts";
import { type Reply, textReply, toolReply } from "../replies.ts";
import { beats, ms, number, spread, times } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import { type Goal, interleave, medianOf, type Scenario } from "../scenario.ts";

interface Contender extends Setup {
  name: string;
  isPeer?: boolean;
  /** Gets a third of the runs, to keep the whole benchmark short. */
  isBrief?: boolean;
}

interface Race {
  table: string[][];
  lapsOf: (contender: Contender) => Lap[];
  cpuOf: (contender: Contender) => number;
  /** The goals of beating the best peer at its defaults, and the best throttled one. */
  beatsPeers: (work: string, atDefaults: number, throttled: number) => Goal[];
}

type Stage = Pick<Setup, "messages" | "hidden">;

const PEERS = { "ai-sdk": "AI SDK", tanstack: "TanStack AI", "assistant-ui": "assistant-ui" };
const OURS = "compacting-chat";
const COLUMNS = ["Library", "CPU", "Against ours", "Layouts", "Longest task", "First token"];
const SHORT = { messages: 10 };
const LONG = { messages: 5000 };
const PACED = textReply(2000, 2);
/** About half of the default threshold: where a long chat stands on average. */
const KEPT_TURNS = 170;

export const short: Scenario = async (rig, runs) => {
  const [ours, floor] = headless(SHORT);
  const field = [ours, byMessages(ours), floor];
  const { table, lapsOf, beatsPeers } = await race(rig, runs, PACED, SHORT, field);
  const rate = medianOf(lapsOf(ours), "layouts") / medianOf(lapsOf(ours), "seconds");
  const work = "Paints a second at the default `throttle`";
  const smooth = { work, goal: "20 or more", measured: number(rate, 1), isMet: rate >= 20 };
  return { table, goals: [...beatsPeers("Streaming, 10 messages", 2, 1), smooth] };
};

export const long: Scenario = async (rig, runs) => {
  const stage = { ...LONG, hidden: LONG.messages - 10 };
  const saved = await summarizedChat(rig, LONG.messages, KEPT_TURNS);
  const [ours, floor] = headless(stage, saved);
  const grouped: Contender = { ...ours, app: "ours-grouped", name: `${OURS}, rows in groups` };
  const small: Contender = { ...SHORT, app: "ours", name: `${OURS}, on 10 messages` };
  const { table, cpuOf, beatsPeers } = await race(rig, runs, PACED, stage, [
    ours,
    grouped,
    byMessages(ours),
    { ...ours, name: `${OURS}, imported with no summary`, saved: undefined, isBrief: true },
    small,
    { ...floor, isBrief: true },
  ]);
  const work = "Streaming, 5,000 messages";
  const staysFlat = (contender: Contender, layout: string): Goal => {
    const growth = cpuOf(contender) / cpuOf(small);
    return {
      work: `${work} ${layout}, against our own cost at 10`,
      goal: "1.3x at most",
      measured: times(growth),
      isMet: growth <= 1.3,
    };
  };
  const flat = [staysFlat(ours, "in one list"), staysFlat(grouped, "in groups")];
  return { table, goals: [...beatsPeers(work, 4, 2), ...flat] };
};

export const components: Scenario = async (rig, runs) => {
  const saved = await summarizedChat(rig, LONG.messages, KEPT_TURNS);
  const { table, beatsPeers } = await race(rig, runs, PACED, LONG, [
    { ...LONG, saved, app: "our-chat", name: `${OURS}, \`<Chat>\`` },
    { ...LONG, saved, app: "ours", name: `${OURS}, in the same plain list`, isBrief: true },
  ]);
  return { table, goals: beatsPeers("`<Chat>` and plain lists, 5,000 messages", 6, 4) };
};

export const burst: Scenario = async (rig, runs) => {
  const field = headless(SHORT);
  const { table, lapsOf, beatsPeers } = await race(rig, runs, textReply(20_000), SHORT, field);
  const work = "A burst of 20,000 deltas";
  const longest = medianOf(lapsOf(field[0]), "longestTask");
  const brief = { goal: "50 ms at most", measured: taskLength(longest), isMet: longest === 0 };
  return {
    table,
    goals: [...beatsPeers(work, 10, 2), { work: `${work}, longest task`, ...brief }],
  };
};

export const tool: Scenario = async (rig, runs) => {
  const field = headless(SHORT);
  const { table, beatsPeers } = await race(rig, runs, toolReply(), SHORT, field);
  const work = "100 KB of tool input";
  // A burst is over within a few paints, so it cannot show that the input is visible.
  const { inputsShown, seconds } = await runLap(rig, field[0], toolReply(1));
  const rate = inputsShown / seconds;
  const visible = {
    work: `${work}, deltas 1 ms apart`,
    goal: "visible as it streams",
    measured: `${number(rate, 1)} updates a second`,
    isMet: rate >= 10,
  };
  return { table, goals: [...beatsPeers(work, 10, 10), visible] };
};

function headless(stage: Stage, saved?: string): [ours: Contender, floor: Contender] {
  return [
    { ...stage, saved, app: "ours", name: OURS },
    { ...stage, app: "floor", name: "No library" },
  ];
}

function byMessages(ours: Contender): Contender {
  return { ...ours, app: "ours-map", name: `${OURS}, \`messages.map\``, isBrief: true };
}

function peers(stage: Stage): Contender[] {
  return Object.entries(PEERS).flatMap(([app, name]) => {
    // These laps are the longest by far.
    const isBrief = app === "assistant-ui" && stage.messages === LONG.messages;
    const peer = { ...stage, app: app as keyof typeof PEERS, name, isPeer: true, isBrief };
    return [peer, { ...peer, name: `${name}, throttled`, throttle: 50 }];
  });
}

/** Races `field` and the peers. The first of `field` is the one that the goals are about. */
async function race(
  rig: Rig,
  runs: number,
  reply: Reply,
  stage: Stage,
  field: Contender[],
): Promise<Race> {
  const contenders = [...field, ...peers(stage)];
  const laps = await interleave(
    contenders,
    runs,
    (contender) => runLap(rig, contender, reply),
    ({ isBrief }) => (isBrief ? Math.ceil(runs / 3) : runs),
  );
  const lapsOf = (contender: Contender): Lap[] => laps.get(contender)!;
  const cpuOf = (contender: Contender): number => medianOf(lapsOf(contender), "cpuMs");
  const ours = cpuOf(field[0]!);
  const best = (throttle?: number): number =>
    Math.min(...contenders.filter((each) => each.isPeer && each.throttle === throttle).map(cpuOf));

  const rows = [...laps].map(([contender, own]) => [
    contender.name,
    spread(own.map(({ cpuMs }) => cpuMs)),
    times(cpuOf(contender) / ours),
    number(medianOf(own, "layouts"), 0),
    taskLength(medianOf(own, "longestTask")),
    ms(medianOf(own, "firstTokenMs")),
  ]);
  return {
    table: [COLUMNS, ...rows],
    lapsOf,
    cpuOf,
    beatsPeers: (work, atDefaults, throttled) => [
      beats(`${work}, against defaults`, atDefaults, ours, best()),
      beats(`${work}, against throttled`, throttled, ours, best(50)),
    ],
  };
}

function taskLength(longest: number): string {
  return longest ? ms(longest) : "under 50 ms";
}

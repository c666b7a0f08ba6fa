import type { Setup } from "../page/race.tsx";
import { type Lap, runLap, summarizedChat } from "../race.ts";
import { markdownReply, type Reply, textReply, toolReply } from "../replies.ts";
import { beats, ms, number, spread, staysWithin, times } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import { interleave, medianOf, type Scenario } from "../scenario.ts";

interface Contender extends Setup {
  name: string;
}

interface Field {
  /** Those that a goal is about. The first is ours. */
  main: Contender[];
  /** Shown for comparison, and run once. */
  extras?: Contender[];
  /** Groups of peers. A goal is about the best of a group. */
  peers: Contender[][];
}

interface Race {
  table: string[][];
  /** The CPU time of the best of these. */
  cpuOf: (...contenders: Contender[]) => number;
}

type Stage = Pick<Setup, "messages" | "hidden">;

const OURS = "compacting-chat";
const COLUMNS = ["Library", "CPU", "Against ours", "Layouts", "Longest task", "First token"];
const SHORT = { messages: 10 };
const LONG = { messages: 5000, hidden: 4990 };
const PACED = textReply(2000, 2);
/** A peer that costs this many times the best of its group is out of the race, and runs no more. */
const FAR_BEHIND = 1.25;

export const short: Scenario = async (rig, runs) => {
  const [ours, floor] = headless(SHORT);
  const [defaults, throttled] = [peers(SHORT), peers(SHORT).map(throttle)];
  const { table, cpuOf } = await race(rig, runs, PACED, {
    main: [ours, floor],
    extras: [{ ...ours, app: "ours-map", name: `${OURS}, \`messages.map\`` }],
    peers: [defaults, throttled],
  });
  const work = "A reply on 10 messages, against";
  const goals = [
    staysWithin(`${work} no library`, 1.15, cpuOf(ours), cpuOf(floor)),
    beats(`${work} peers at their defaults`, 5, cpuOf(ours), cpuOf(...defaults)),
    beats(`${work} throttled peers`, 2.5, cpuOf(ours), cpuOf(...throttled)),
  ];
  return { table, goals };
};

export const long: Scenario = async (rig, runs) => {
  const [ours] = headless(LONG, await summarizedChat(rig, LONG.messages));
  const [defaults, throttled] = [peers(LONG), peers(LONG).map(throttle)];
  const { table, cpuOf } = await race(rig, runs, PACED, {
    main: [ours],
    extras: [
      { ...ours, app: "ours-grouped", name: `${OURS}, rows in groups` },
      { ...ours, app: "our-chat", name: `${OURS}, \`<Chat>\`` },
    ],
    peers: [defaults, throttled],
  });
  const work = "A reply on 5,000 mounted rows, against";
  const goals = [
    beats(`${work} peers at their defaults`, 6, cpuOf(ours), cpuOf(...defaults)),
    beats(`${work} throttled peers`, 2.5, cpuOf(ours), cpuOf(...throttled)),
  ];
  return { table, goals };
};

export const burst: Scenario = unpaced("A burst of 20,000 deltas", 17, textReply(20_000));

export const tool: Scenario = unpaced("100 KB of tool input", 67, toolReply());

export const markdown: Scenario = async (rig, runs) => {
  const ours: Contender = { ...SHORT, app: "our-chat", name: `${OURS}, \`<Chat>\`` };
  const throttled = [
    throttle({ ...SHORT, app: "ai-sdk-markdown", name: "AI SDK with streamdown" }),
    throttle({ ...SHORT, app: "assistant-ui-markdown", name: "assistant-ui's markdown" }),
  ];
  const field = { main: [ours], peers: [throttled] };
  const { table, cpuOf } = await race(rig, runs, markdownReply(20_000, 2), field);
  const work = "20 KB of markdown in `<Chat>`, against throttled peers";
  return { table, goals: [beats(work, 3, cpuOf(ours), cpuOf(...throttled))] };
};

function unpaced(work: string, factor: number, reply: Reply): Scenario {
  return async (rig, runs) => {
    const [ours, floor] = headless(SHORT);
    const throttled = peers(SHORT).map(throttle);
    const field = { main: [ours], extras: [floor], peers: [throttled] };
    const { table, cpuOf } = await race(rig, runs, reply, field);
    const goal = beats(
      `${work}, against throttled peers`,
      factor,
      cpuOf(ours),
      cpuOf(...throttled),
    );
    return { table, goals: [goal] };
  };
}

function headless(stage: Stage, saved?: string): [ours: Contender, floor: Contender] {
  return [
    { ...stage, saved, app: "ours", name: OURS },
    { ...stage, app: "floor", name: "No library" },
  ];
}

function peers(stage: Stage): Contender[] {
  return [
    { ...stage, app: "ai-sdk", name: "AI SDK" },
    { ...stage, app: "tanstack", name: "TanStack AI" },
    { ...stage, app: "assistant-ui", name: "assistant-ui" },
  ];
}

function throttle(peer: Contender): Contender {
  return { ...peer, name: `${peer.name}, throttled`, throttle: 50 };
}

async function race(rig: Rig, runs: number, reply: Reply, field: Field): Promise<Race> {
  const { main, extras = [], peers: groups } = field;
  const leastCpu = (laps: Map<Contender, Lap[]>, contenders: Contender[]): number =>
    Math.min(...contenders.map((each) => medianOf(laps.get(each)!, "cpuMs")));

  const laps = await interleave(
    [...main, ...extras, ...groups.flat()],
    runs,
    (contender) => runLap(rig, contender, reply),
    (contender, soFar) => {
      const group = groups.find((each) => each.includes(contender));
      if (!group) return main.includes(contender);
      return leastCpu(soFar, [contender]) < FAR_BEHIND * leastCpu(soFar, group);
    },
  );
  const cpuOf = (...contenders: Contender[]): number => leastCpu(laps, contenders);
  const rows = [...laps].map(([contender, own]) => [
    contender.name,
    spread(own.map(({ cpuMs }) => cpuMs)),
    times(cpuOf(contender) / cpuOf(main[0]!)),
    number(medianOf(own, "layouts"), 0),
    taskLength(medianOf(own, "longestTask")),
    ms(medianOf(own, "firstTokenMs")),
  ]);
  return { table: [COLUMNS, ...rows], cpuOf };
}

function taskLength(longest: number): string {
  return longest ? ms(longest) : "under 50 ms";
}

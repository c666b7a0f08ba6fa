import { sum } from "simple-statistics";
import type { Opening } from "../page/lab.tsx";
import type { Setup } from "../page/race.tsx";
import { KEPT_TURNS, runLap } from "../race.ts";
import { textReply } from "../replies.ts";
import { beats, bytes, number } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import type { Scenario } from "../scenario.ts";
import { openTab } from "../tab.ts";

const CHAT = { messages: 5000, photos: 10 };

export const upload: Scenario = async (rig) => {
  const ours = await ourSend(rig, "the server");
  const peers: [string, number[]][] = [
    ["AI SDK", await peerSend(rig, "ai-sdk")],
    ["TanStack AI", await peerSend(rig, "tanstack")],
    ["assistant-ui", await peerSend(rig, "assistant-ui")],
  ];
  const rows: [string, number[]][] = [
    ["compacting-chat, with a database", ours],
    ["compacting-chat, with none", await ourSend(rig)],
    ...peers,
    ["TanStack AI, in server mode with paging", await peerSend(rig, "tanstack-server")],
  ];
  const least = Math.min(...peers.map(([, bodies]) => sum(bodies)));
  const work = "Upload for one send with a database, against peers at their defaults";
  return {
    table: [
      ["Library", "Uploaded", "Requests"],
      ...rows.map(([name, bodies]) => [name, bytes(sum(bodies)), number(bodies.length)]),
    ],
    goals: [beats(work, 1000, sum(ours), least)],
  };
};

/** The size of each request body of one turn, until it is saved. */
async function ourSend(rig: Rig, keptIn?: Opening["keptIn"]): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(
    async ({ keepTurns, ...opening }) => {
      await lab.open({ ...opening, id: "upload", isHeadless: true });
      await lab.chat().compact({ keepTurns });
      await lab.settle();
    },
    { ...CHAT, keptIn, keepTurns: KEPT_TURNS },
  );
  await rig.takeUploads();
  await tab.page.evaluate(() => lab.converse(1).then(lab.settle));
  return await rig.takeUploads();
}

async function peerSend(rig: Rig, app: Setup["app"]): Promise<number[]> {
  await rig.takeUploads();
  await runLap(rig, { ...CHAT, app, hidden: CHAT.messages }, textReply(10));
  return rig.takeUploads();
}

import type { Usage } from "compacting-chat";
import { prose } from "../fixtures.ts";
import { number } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import type { Scenario } from "../scenario.ts";
import { openTab } from "../tab.ts";

const TURNS = 400;
const REPLY = { content: [prose(2500)], deltaChars: 2500 };

/** List prices of Claude Opus 5.5 in dollars per million tokens, with the five-minute cache. */
const PRICES = {
  inputTokens: 4,
  cacheWriteTokens: 5,
  cacheReadTokens: 0.2,
  outputTokens: 20,
};
const KINDS = Object.keys(PRICES) as (keyof typeof PRICES)[];

const CHATS = [
  { name: "No compaction", auto: false },
  { name: "Compaction", auto: true },
];

export const billing: Scenario = async (rig) => {
  const table = [["Chat", "Input", "Cache writes", "Cache reads", "Output", "Cost"]];
  rig.model.configure({ summaryReadsCache: false });
  for (const { name, auto } of CHATS) {
    const usage = await usageOf(rig, name, auto);
    const dollars = KINDS.reduce((sum, kind) => sum + (usage[kind] * PRICES[kind]) / 1e6, 0);
    table.push([name, ...KINDS.map((kind) => number(usage[kind], 0)), `$${dollars.toFixed(2)}`]);
  }
  return { table, goals: [] };
};

async function usageOf(rig: Rig, name: string, auto: boolean): Promise<Usage> {
  await using tab = await openTab(rig, "lab");
  for (let turn = 0; turn < TURNS; turn++) rig.model.reply(REPLY);
  return await tab.page.evaluate(
    async (given) => {
      await lab.open({ isHeadless: true, compaction: { auto: given.auto } });
      // A first message of its own keeps each chat from reading what another one cached.
      await lab.chat().sendMessage(given.name);
      await lab.converse(given.turns - 1);
      return lab.chat().usage;
    },
    { name, auto, turns: TURNS },
  );
}

import type { Usage } from "compacting-chat";
import { number } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import type { Scenario } from "../scenario.ts";
import { openTab } from "../tab.ts";

const TURNS = 1000;

/** List prices of Claude Opus 5.5 in dollars per million tokens, with the five-minute cache. */
const PRICES = {
  inputTokens: 4,
  cacheWriteTokens: 5,
  cacheReadTokens: 0.2,
  outputTokens: 20,
};
const KINDS = Object.keys(PRICES) as (keyof typeof PRICES)[];

const CHATS = [
  { name: "No compaction", auto: false, summaryReadsCache: false },
  { name: "Compaction, summaries miss the cache", auto: true, summaryReadsCache: false },
  { name: "Compaction, summaries read the cache", auto: true, summaryReadsCache: true },
];

export const billing: Scenario = async (rig) => {
  const table = [["Chat", "Input", "Cache writes", "Cache reads", "Output", "Cost"]];
  for (const { name, auto, summaryReadsCache } of CHATS) {
    rig.model.configure({ summaryReadsCache });
    const usage = await usageOf(rig, name, auto);
    const dollars = KINDS.reduce((sum, kind) => sum + (usage[kind] * PRICES[kind]) / 1e6, 0);
    table.push([name, ...KINDS.map((kind) => number(usage[kind], 0)), `$${dollars.toFixed(2)}`]);
  }
  rig.model.configure({ summaryReadsCache: false });
  return { table, goals: [] };
};

async function usageOf(rig: Rig, name: string, auto: boolean): Promise<Usage> {
  await using tab = await openTab(rig, "lab");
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

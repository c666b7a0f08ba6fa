import { interquartileRange, median } from "simple-statistics";
import { answer } from "../fixtures.ts";
import { ms, spread } from "../report/format.ts";
import type { Scenario } from "../scenario.ts";
import { openTab, type Tab } from "../tab.ts";

const SUMMARY_MS = 20_000;
const TURNS = 15;
const REPLY = { content: [answer()], deltaChars: 250, pace: { firstTokenMs: 100, deltaMs: 10 } };

/** Three equal chats: one never compacts, one goes on during its summary, and one waits for it. */
export const wait: Scenario = async (rig) => {
  const firstToken = ({ page }: Tab): Promise<number> => {
    rig.model.reply(REPLY);
    return page.evaluate(() => lab.timeToFirstToken());
  };
  await using plain = await openTab(rig, "lab");
  await using background = await openTab(rig, "lab");
  await using blocking = await openTab(rig, "lab");
  for (const tab of [plain, background, blocking]) {
    await tab.page.evaluate(() => lab.open({ messages: 500, compaction: { auto: false } }));
    await firstToken(tab);
  }

  const summaries = [1, 2].map(() => rig.model.summary({ delayMs: SUMMARY_MS }).request);
  const blocked = blocking.page.evaluate(() => lab.timeToFirstToken({ afterSummary: true }));
  const compacted = background.page.evaluate(() => lab.chat().compact());
  await Promise.all(summaries);
  const [without, during]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    without.push(await firstToken(plain));
    during.push(await firstToken(background));
  }
  if (await background.page.evaluate(() => lab.chat().compaction.status !== "running")) {
    throw new Error("The summary ended before the turns that were to overlap it.");
  }
  rig.model.reply(REPLY);
  const [after] = await Promise.all([blocked, compacted]);

  const added = median(during) - median(without);
  const noise = interquartileRange(without);
  return {
    table: [
      ["Turn", "Time to first token"],
      ["With no summary", spread(without)],
      ["While a summary is written in the background", spread(during)],
      ["After waiting for the summary", spread([after])],
    ],
    goals: [
      {
        work: "Wait added to a turn by a 20 s summary",
        goal: `within noise (${ms(noise)})`,
        measured: ms(added),
        isMet: added <= noise,
      },
    ],
  };
};

import { question } from "./fixtures.ts";
import type { Setup } from "./page/race.tsx";
import type { Reply } from "./replies.ts";
import type { Rig } from "./rig.ts";
import { type Cost, openTab } from "./tab.ts";

export interface Lap extends Cost {
  /** In milliseconds, or 0 if none was over 50. */
  longestTask: number;
  /** From the send until the reply's first text is in the DOM. */
  firstTokenMs: number;
}

/** Measures one turn in a fresh page, and checks what it shows. */
export async function runLap(rig: Rig, setup: Setup, { script, expected }: Reply): Promise<Lap> {
  await using tab = await openTab(rig, "race");
  const { page } = tab;
  await page.evaluate((given) => contender.mount(given), setup);
  rig.model.reply(script);
  const cost = await tab.costOf(() =>
    page.evaluate((given) => contender.send(given.text, given.expected), {
      text: question(),
      expected,
    }),
  );
  return { ...cost, ...(await page.evaluate(() => contender.outcome())) };
}

/** About half of the default threshold: where a long chat stands on average. */
export const KEPT_TURNS = 170;

/** A chat as long use leaves it: a summary, and the turns after it word for word. */
export async function summarizedChat(rig: Rig, messages: number): Promise<string> {
  await using tab = await openTab(rig, "lab");
  return await tab.page.evaluate(
    async (given) => {
      await lab.open({ messages: given.messages, isHeadless: true });
      await lab.chat().compact({ keepTurns: given.keepTurns });
      return new Response(await lab.chat().exportChat()).text();
    },
    { messages, keepTurns: KEPT_TURNS },
  );
}

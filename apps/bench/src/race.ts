import { question, squeeze } from "./fixtures.ts";
import type { Setup } from "./page/race.tsx";
import type { Reply } from "./replies.ts";
import type { Rig } from "./rig.ts";
import { type Cost, openTab } from "./tab.ts";

export interface Lap extends Cost {
  /** From the send to the last paint. */
  seconds: number;
  /** In milliseconds, or 0 if none was over 50. */
  longestTask: number;
  /** From the send until the reply's first text is in the DOM. */
  firstTokenMs: number;
  /** How many different states of a tool's input were rendered. */
  inputsShown: number;
  upload: number;
}

/** Measures one turn in a fresh page, and checks what it shows. */
export async function runLap(rig: Rig, setup: Setup, { script, expected }: Reply): Promise<Lap> {
  await using tab = await openTab(rig, "race");
  const { page } = tab;
  await page.evaluate((given) => contender.mount(given), setup);
  await rig.serverStats();
  rig.model.reply(script);

  let seconds = 0;
  const cost = await tab.costOf(async () => {
    const start = performance.now();
    await page.evaluate((text) => contender.send(text), question());
    seconds = (performance.now() - start) / 1000;
  });
  const { text, ...outcome } = await page.evaluate(() => contender.outcome());
  if (text !== squeeze(expected)) {
    throw new Error(`${setup.app} ended with the wrong text: "${text.slice(0, 80)}"`);
  }
  const { uploads } = await rig.serverStats();
  return { ...cost, ...outcome, seconds, upload: Math.max(...uploads) };
}

/** A chat as long use leaves it: a summary, and the last `keepTurns` turns word for word. */
export async function summarizedChat(
  rig: Rig,
  messages: number,
  keepTurns: number,
): Promise<string> {
  await using tab = await openTab(rig, "lab");
  return await tab.page.evaluate(
    async (given) => {
      await lab.open({ messages: given.messages, isHeadless: true });
      await lab.chat().compact({ keepTurns: given.keepTurns });
      return new Response(await lab.chat().exportChat()).text();
    },
    { messages, keepTurns },
  );
}

import { question } from "../fixtures.ts";
import { runLap, summarizedChat } from "../race.ts";
import { textReply } from "../replies.ts";
import { beats, bytes } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import type { Scenario } from "../scenario.ts";
import { openTab } from "../tab.ts";

const MESSAGES = 5000;
/** Some way below the default threshold. */
const KEPT_TURNS = 320;
const TURNS_DURING_SUMMARY = 3;

export const upload: Scenario = async (rig) => {
  const oneSend = async (app: "ours" | "ai-sdk" | "tanstack" | "assistant-ui"): Promise<number> =>
    (await runLap(rig, { app, messages: MESSAGES, hidden: MESSAGES }, textReply(10))).upload;
  const { peak, afterSwap } = await acrossCompaction(rig);
  const peers: [string, number][] = [
    ["AI SDK", await oneSend("ai-sdk")],
    ["TanStack AI", await oneSend("tanstack")],
    ["assistant-ui", await oneSend("assistant-ui")],
  ];
  const rows: [string, number][] = [
    ["compacting-chat, at its peak", peak],
    ["compacting-chat, after a swap", afterSwap],
    ["compacting-chat, imported with no summary", await oneSend("ours")],
    ...peers,
  ];
  const least = Math.min(...peers.map(([, size]) => size));
  return {
    table: [["Library", "Request body"], ...rows.map(([name, size]) => [name, bytes(size)])],
    goals: [beats("Upload at 5,000 messages, at our peak", 7, peak, least)],
  };
};

/** Chats up to the threshold, on while the summary is written, and once more after the swap. */
async function acrossCompaction(rig: Rig): Promise<{ peak: number; afterSwap: number }> {
  const saved = await summarizedChat(rig, MESSAGES, KEPT_TURNS);
  await using tab = await openTab(rig, "lab");
  const { page } = tab;
  await page.evaluate(async (json) => {
    await lab.open({ isHeadless: true });
    await lab.chat().importChat(json);
  }, saved);
  const send = (): Promise<void> =>
    page.evaluate((text) => lab.chat().sendMessage(text), question());
  const largest = async (): Promise<number> => Math.max(...(await rig.serverStats()).uploads);

  await rig.serverStats();
  const summary = rig.model.summary({ hold: "response" });
  while (await page.evaluate(() => lab.chat().compaction.status === "idle")) await send();
  for (let turn = 0; turn < TURNS_DURING_SUMMARY; turn++) await send();
  summary.release();
  await page.evaluate(() => lab.until(({ compaction }) => compaction.status === "idle"));
  const peak = await largest();
  await send();
  return { peak, afterSwap: await largest() };
}

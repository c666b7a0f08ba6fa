import { median } from "simple-statistics";
import { markdown, question, transcript } from "../fixtures.ts";
import { textReply } from "../replies.ts";
import { OUR_ROUTE, routeCpu } from "../requests.ts";
import type { Rig } from "../rig.ts";
import { openTab, type Tab } from "../tab.ts";

export interface Job {
  /** `grows` is how much more there is to do at ten times the size. */
  works: { name: string; grows: 1 | 10 }[];
  usual: number;
  unit: string;
  /** Measured in bytes, and once, since it hardly varies. */
  isHeap?: boolean;
  /** One figure for each of `works`. */
  measure: (rig: Rig, size: number) => Promise<number[]>;
}

export const JOBS: Job[] = [
  {
    works: [
      { name: "Opening a saved chat", grows: 10 },
      { name: "A turn, saved", grows: 1 },
      { name: "An edit and its reply", grows: 1 },
      { name: "Switching branch", grows: 1 },
      { name: "The swap", grows: 1 },
      { name: "A keystroke while a reply streams", grows: 1 },
    ],
    usual: 500,
    unit: "messages",
    measure: savedChat,
  },
  {
    works: [{ name: "A markdown reply", grows: 10 }],
    usual: 10,
    unit: "KB",
    measure: markdownReply,
  },
  { works: [{ name: "Sending images", grows: 10 }], usual: 2, unit: "images", measure: images },
  {
    works: [{ name: "Admitting a body, in the route", grows: 10 }],
    usual: 400,
    unit: "KB",
    measure: admit,
  },
  {
    works: [{ name: "Heap added by a chat", grows: 10 }],
    usual: 200,
    unit: "turns",
    isHeap: true,
    measure: heapAfterTurns,
  },
  {
    works: [{ name: "Heap of the page after closing chats", grows: 1 }],
    usual: 20,
    unit: "chats",
    isHeap: true,
    measure: heapAfterClosing,
  },
];

/** The CPU time of `work` in the page, until it is painted and saved. */
async function cpuOf({ page, costOf }: Tab, work: () => Promise<unknown>): Promise<number> {
  const { cpuMs } = await costOf(async () => {
    await work();
    await page.evaluate(() => lab.settle());
  });
  return cpuMs;
}

async function savedChat(rig: Rig, messages: number): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  const { page } = tab;
  const lastId = await page.evaluate(async (count) => {
    await lab.open({ id: "saved", messages: count, isHeadless: true });
    await lab.chat().compact({ keepTurns: 170 });
    const last = lab.chat().messageIds.at(-1);
    await lab.close();
    return last;
  }, messages);
  await page.reload();
  await page.evaluate(() => ready);

  const open = await cpuOf(tab, () => page.evaluate(() => lab.open({ id: "saved" })));
  const shown = await page.evaluate(() => lab.chat().messageIds.at(-1));
  if (shown !== lastId) throw new Error("The saved chat did not open at its last message.");
  const turn = await cpuOf(tab, () => page.evaluate(() => lab.converse(1)));
  const id = await page.evaluate(() => lab.chat().messageIds.at(-2)!);
  const edit = await cpuOf(tab, () => page.evaluate((at) => lab.chat().edit(at, "And?"), id));
  const branch = await cpuOf(tab, () => page.evaluate((at) => lab.chat().switchBranch(at), id));
  return [open, turn, edit, branch, await swap(rig, tab), await keystroke(rig, tab)];
}

async function swap({ model }: Rig, tab: Tab): Promise<number> {
  const summary = model.summary({ hold: "response" });
  const compacted = tab.page.evaluate(() => lab.chat().compact());
  await summary.held;
  return cpuOf(tab, () => {
    summary.release();
    return compacted;
  });
}

async function keystroke({ model }: Rig, { page }: Tab): Promise<number> {
  const delays = await page.evaluateHandle(() => lab.watchKeys());
  model.reply(textReply(2000, 2).script);
  await page.getByRole("textbox").focus();
  await page.evaluate((text) => void lab.chat().sendMessage(text), question());
  await page.evaluate(() => lab.until(({ status }) => status === "streaming"));
  await page.keyboard.type("typing on as the reply streams", { delay: 15 });
  await page.evaluate(() => lab.chat().stop());
  return median(await delays.jsonValue());
}

async function markdownReply(rig: Rig, kilobytes: number): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(() => lab.open({}));
  const pace = { firstTokenMs: 0, deltaMs: 2 };
  rig.model.reply({ content: [markdown(kilobytes * 1000)], deltaChars: 50, pace });
  return [await cpuOf(tab, () => tab.page.evaluate(() => lab.converse(1)))];
}

async function images(rig: Rig, count: number): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(() => lab.open({ id: "images" }));
  const photos = await tab.page.evaluateHandle((wanted) => lab.photos(wanted), count);
  return [await cpuOf(tab, () => photos.evaluate((files) => lab.chat().sendMessage({ files })))];
}

async function admit(rig: Rig, kilobytes: number): Promise<number[]> {
  const turnBytes = JSON.stringify(OUR_ROUTE.bodyOf(transcript(200))).length / 100;
  const messages = transcript(2 * Math.round((kilobytes * 1000) / turnBytes) + 1);
  return [await routeCpu(rig, OUR_ROUTE, messages, textReply(1))];
}

async function heapAfterTurns(rig: Rig, turns: number): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  // A low threshold, so that the chat goes through many swaps.
  await tab.page.evaluate(() => lab.open({ isHeadless: true, compaction: { atTokens: 5000 } }));
  const before = await tab.heap();
  await tab.page.evaluate((count) => lab.converse(count), turns);
  return [(await tab.heap()) - before];
}

async function heapAfterClosing(rig: Rig, chats: number): Promise<number[]> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(async (count) => {
    for (let index = 0; index < count; index++) {
      await lab.open({ id: `chat-${index}`, messages: 100 });
      await lab.converse(1);
    }
    await lab.close();
  }, chats);
  return [await tab.heap()];
}

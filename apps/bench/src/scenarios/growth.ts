import { median } from "simple-statistics";
import { markdownReply, type Reply, textReply } from "../replies.ts";
import { bytes, ms } from "../report/format.ts";
import { type Growth, growthResult } from "../report/growth.ts";
import type { Rig } from "../rig.ts";
import { saveChat } from "../saved-chat.ts";
import { interleave, type Scenario } from "../scenario.ts";
import { openTab, type Tab } from "../tab.ts";

interface Job extends Pick<Growth, "name" | "usual" | "unit" | "grows"> {
  measure: (rig: Rig, size: number) => Promise<number>;
  /** Default: milliseconds. */
  format?: (cost: number) => string;
  /** Takes long and hardly varies, so it runs once. */
  isSlow?: boolean;
}

/** About as many messages as IndexedDB gives at once. */
const FIRST_PAGE = 700;

const JOBS: Job[] = [
  {
    name: "`loadOlder`, back to the start",
    usual: 1400,
    unit: "messages",
    grows: 10,
    measure: pageBack,
    isSlow: true,
  },
  {
    name: "Exporting a saved chat",
    usual: 1000,
    unit: "messages",
    grows: 10,
    measure: exportSaved,
  },
  {
    name: "Saving a reply as it streams",
    usual: 2,
    unit: "KB",
    grows: 10,
    measure: savedReply,
    isSlow: true,
  },
  { name: "A markdown reply", usual: 10, unit: "KB", grows: 10, measure: longMarkdown },
  {
    name: "Heap after closing chats",
    usual: 10,
    unit: "chats",
    grows: 1,
    measure: heapAfterClosing,
    format: bytes,
    isSlow: true,
  },
];

export const growth: Scenario = async (rig, runs) => {
  const rows: Growth[] = [];
  for (const { measure, format = ms, isSlow, ...job } of JOBS) {
    const sizes = [job.usual, job.usual * 10];
    const samples = await interleave(sizes, isSlow ? 1 : runs, (size) => measure(rig, size));
    rows.push({ ...job, format, costs: [...samples.values()].map(median) as Growth["costs"] });
  }
  return growthResult("Work in the page that grows faster than its job", rows);
};

/** The CPU time of `work` in the page, until it is painted and saved. */
async function cpuOf({ page, costOf }: Tab, work: () => Promise<unknown>): Promise<number> {
  const { cpuMs } = await costOf(async () => {
    await page.evaluate(work);
    await page.evaluate(() => lab.settle());
  });
  return cpuMs;
}

/** The size leaves out the page that opening has loaded. */
async function pageBack(rig: Rig, older: number): Promise<number> {
  const messages = older + FIRST_PAGE;
  await using chat = await saveChat(rig, "IndexedDB", messages, { isSummarized: true });
  await chat.open();
  const cpuMs = await cpuOf(chat, async () => {
    while (lab.chat().hasOlder) await lab.chat().loadOlder().then(lab.settle);
  });
  const loaded = await chat.page.evaluate(() => lab.chat().messageIds.length);
  if (loaded !== messages) throw new Error(`${loaded} of ${messages} messages were loaded.`);
  return cpuMs;
}

async function exportSaved(rig: Rig, messages: number): Promise<number> {
  await using chat = await saveChat(rig, "IndexedDB", messages);
  await chat.open();
  return await cpuOf(chat, async () => {
    await new Response(await lab.chat().exportChat()).blob();
  });
}

/** With nothing rendered, so that reading and saving are all the cost. */
async function savedReply(rig: Rig, kilobytes: number): Promise<number> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(() => lab.open({ id: "reply", keptIn: "IndexedDB", isHeadless: true }));
  // The first turn of a page also loads code and creates the database.
  await tab.page.evaluate(() => lab.converse(1).then(lab.settle));
  return await turnCpu(rig, tab, textReply(kilobytes * 250, 2));
}

async function longMarkdown(rig: Rig, kilobytes: number): Promise<number> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(() => lab.open({}));
  return await turnCpu(rig, tab, markdownReply(kilobytes * 1000, 2, 50));
}

function turnCpu(rig: Rig, tab: Tab, { script }: Reply): Promise<number> {
  rig.model.reply(script);
  return cpuOf(tab, () => lab.converse(1));
}

async function heapAfterClosing(rig: Rig, chats: number): Promise<number> {
  await using tab = await openTab(rig, "lab");
  await tab.page.evaluate(async (count) => {
    for (let index = 0; index < count; index++) {
      await lab.open({ id: `chat-${index}`, keptIn: "IndexedDB", messages: 100 });
      await lab.converse(1);
    }
    await lab.close();
  }, chats);
  return await tab.heap();
}

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { scratchFolder } from "checks/src/support/files.ts";
import { median } from "simple-statistics";
import { build } from "vite";
import { textReply } from "../replies.ts";
import { beats, spread } from "../report/format.ts";
import type { Rig } from "../rig.ts";
import { type Backend, startBackend } from "../saved/backend.ts";
import type { AppProps } from "../saved/page/main.tsx";
import { interleave, type Scenario } from "../scenario.ts";

interface Contender extends Omit<AppProps, "id"> {
  name: string;
  backend: Backend;
}

const REPLY = textReply(20_000);
/** As in AI SDK's docs. */
const THROTTLE_MS = 50;

export const rejoin: Scenario = async (rig, runs) => {
  const pageDirectory = scratchFolder("page");
  const root = join(import.meta.dirname, "../saved/page");
  await build({ configFile: false, logLevel: "error", root, build: { outDir: pageDirectory } });
  await using ourBackend = await startBackend(rig.model, { library: "ours", pageDirectory });
  await using theirBackend = await startBackend(rig.model, { library: "ai-sdk", pageDirectory });
  const peer = { library: "ai-sdk", backend: theirBackend } as const;
  const contenders: Contender[] = [
    { name: "compacting-chat", library: "ours", backend: ourBackend },
    { name: "AI SDK, `resumable-stream`", ...peer },
    { name: "The same, throttled", ...peer, throttle: THROTTLE_MS },
  ];

  const samples = await interleave(contenders, runs, (contender) => reload(rig, contender));
  const [ours, ...theirs] = [...samples.values()].map((each) => median(each));
  return {
    table: [
      ["Library", "Until all is on screen"],
      ...[...samples].map(([{ name }, each]) => [name, spread(each)]),
    ],
    goals: [beats("Rejoining after 20,000 deltas", 5, ours!, Math.min(...theirs))],
  };
};

/** Reloads a page while the model pauses, and times the new page from its first render. */
async function reload({ browser, model }: Rig, contender: Contender): Promise<number> {
  const { backend, library, throttle } = contender;
  const props = { id: randomUUID(), library, throttle };
  const text = REPLY.expected.text;
  await using context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  // Closing makes the benchmark fail, where it would wait for text that never comes.
  page.on("pageerror", (error) => void context.close({ reason: error.stack }));

  const reply = model.reply({ ...REPLY.script, hold: ({ type }) => type === "content_block_stop" });
  await page.goto(`${backend.url}/index.html`);
  await page.evaluate((app) => savedChat.mount(app), props);
  await page.getByRole("button").click();
  await page.evaluate((all) => savedChat.shown(all), text);

  await page.reload();
  const elapsed = await page.evaluate(
    async ({ app, all }) => {
      const start = await savedChat.mount(app);
      return (await savedChat.shown(all)) - start;
    },
    { app: props, all: text },
  );
  reply.release();
  await reply.done;
  return elapsed;
}

import assert from "node:assert/strict";
import type { Script, Simulator } from "compacting-chat-simulator";
import type { Page } from "playwright-core";
import { carriesSummary, flawsOf, heldAfter, PAST_THE_THRESHOLD } from "../support/api.ts";
import { until } from "../support/check.ts";
import { launchChromium, send, shown } from "../support/chromium.ts";

const LAST_TURN = 8;

interface Expectations {
  whileSummarizing?: (page: Page) => Promise<void>;
  afterSwap?: (page: Page) => Promise<void>;
}

/** Chats in Chromium until a summary is in use, with one turn sent while it is being written. */
export async function chatThroughSwap(
  url: string,
  sim: Simulator,
  { whileSummarizing, afterSwap }: Expectations = {},
): Promise<void> {
  await using browser = await launchChromium();
  // Tall enough for a virtual list to show every message.
  const page = await browser.newPage({ viewport: { width: 1000, height: 2400 } });
  page.setDefaultTimeout(60_000);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url, { waitUntil: "networkidle" });

  const start = sim.requests.length;
  const summary = sim.summary({ hold: "response" });
  const said: string[] = [];
  const turn = async (script?: Script): Promise<void> => {
    said.push(...(await takeTurn(page, sim, said.length / 2 + 1, script)));
  };
  await turn();
  await turn();
  await turn({ usage: PAST_THE_THRESHOLD });
  await until("a summary request", () => sim.requests.at(-1)?.kind === "summary");
  await turn();
  const saidMeanwhile = said.slice(-2);
  await whileSummarizing?.(page);
  summary.release();
  // The quick start's page shows no sign of the swap, so the next requests have to tell.
  while (!carriesSummary(sim.requests.at(-1)!)) {
    assert.ok(said.length / 2 < LAST_TURN, "No request carried the summary.");
    await turn();
  }

  const kept = JSON.stringify(sim.requests.at(-1)!.body.messages.slice(1));
  assert.ok(!kept.includes(said[0]!), "The summary did not replace the opening turn.");
  for (const text of saidMeanwhile) assert.ok(kept.includes(text), `The swap lost "${text}".`);
  for (const text of said) await shown(page, text);
  await afterSwap?.(page);
  assert.deepEqual(sim.requests.slice(start).flatMap(flawsOf), []);
  assert.deepEqual(errors, []);
}

async function takeTurn(
  page: Page,
  sim: Simulator,
  number: number,
  script?: Script,
): Promise<string[]> {
  const question = `Question ${number}?`;
  const opening = `Answer ${number} begins`;
  const text = `${opening} and ends.`;
  const reply = sim.reply({ ...heldAfter(opening), ...script });
  await send(page, question);
  // With the rest held back, this shows that nothing on the way buffers the stream.
  await shown(page, opening);
  reply.release();
  await shown(page, text);
  return [question, text];
}

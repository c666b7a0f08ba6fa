import assert from "node:assert/strict";
import { join } from "node:path";
import type { Script, Simulator } from "compacting-chat-simulator";
import { carriesSummary, flawsOf, heldAfter, PAST_THE_THRESHOLD } from "../support/api.ts";
import { note, until } from "../support/check.ts";
import { CHECKOUT } from "../support/files.ts";
import type { Browser } from "./browser.ts";

const FIXTURES = join(CHECKOUT, "packages/compacting-chat/test/fixtures/files");
const BOX = "textarea[aria-label=Message]";
const STOP = "button[aria-label=Stop]";
const PATIENCE_SECONDS = 30;

const MARKDOWN = String.raw`React هي مكتبة لبناء الواجهات.

$$
\begin{aligned} x^2 + \frac{b}{a}x &= -\frac{c}{a} \\ x &= \hat{y} \end{aligned}
$$

${"```js\nconst answer = 42;\n```"}`;

interface Session {
  browser: Browser;
  sim: Simulator;
}

/** What people mainly do with a chat, in one sitting. */
export async function doMainJob(session: Session): Promise<void> {
  for (const step of [chat, swap, reload, attach, stopAndReload, readMarkdown]) {
    await step(session);
    note(`${step.name}: done`);
  }
  assert.deepEqual(session.sim.requests.flatMap(flawsOf), []);
  assert.equal(await session.browser.evaluate(() => sessionStorage.errors ?? ""), "");
}

async function chat(session: Session): Promise<void> {
  await appears(session, BOX);
  await takeTurn(session, "First");
  await takeTurn(session, "Second");
}

async function swap(session: Session): Promise<void> {
  const { sim } = session;
  const summary = sim.summary({ hold: "response" });
  await takeTurn(session, "Third", { usage: PAST_THE_THRESHOLD });
  await summary.held;
  await takeTurn(session, "Meanwhile");
  summary.release();
  await appears(session, "[role=log] [role=separator], [role=log] hr");
  await takeTurn(session, "Swapped");
  assertSwapped(sim);
}

async function reload(session: Session): Promise<void> {
  await session.browser.reload();
  await shown(session, "Swapped begins and ends.");
  await takeTurn(session, "Reloaded");
  assertSwapped(session.sim);
  assert.equal(session.sim.requests.filter(({ kind }) => kind === "summary").length, 1);
}

async function attach(session: Session): Promise<void> {
  const { browser, sim } = session;
  for (const name of ["sideways.jpg", "menu.pdf"]) {
    await browser.pickFile("input[type=file]", join(FIXTURES, name));
    await appears(session, `button[aria-label="Remove ${name}"]`);
  }
  await takeTurn(session, "Attached");
  const sent = lastRequest(sim);
  assert.match(sent, /"media_type":"application\/pdf"/);

  // The photo is stored 64 by 48, and its EXIF data turns it a quarter.
  const photo = /"data":"(\/9j\/[^"]+)"/.exec(sent)?.[1] ?? "";
  assert.doesNotMatch(atob(photo), /SECRET|exif/i);
  const size = await browser.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${data}` });
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  }, photo);
  assert.deepEqual(size, [48, 64]);
}

async function stopAndReload(session: Session): Promise<void> {
  await beginTurn(session, "Halted");
  await session.browser.click(STOP);
  await shown(session, "Stopped");
  await takeTurn(session, "Resumed");
  await session.browser.reload();
  await shown(session, "Halted begins");
  await appears(session, "[role=log] img");
}

async function readMarkdown(session: Session): Promise<void> {
  session.sim.reply(MARKDOWN);
  await session.browser.enter(BOX, "And in markdown?");
  for (const selector of ["p[dir=rtl]", "mfrac", ".hljs-keyword"]) await appears(session, selector);
  const isStacked = await session.browser.evaluate(() => {
    const [above, below] = document.querySelector("mfrac")!.children;
    return above!.getBoundingClientRect().bottom <= below!.getBoundingClientRect().top;
  });
  assert.ok(isStacked, "The fraction is not laid out as maths.");
  const overlaps = await session.browser.evaluate(() => {
    const [left, right] = document.querySelectorAll("mtd");
    const edge = right!.getBoundingClientRect().left;
    return [...left!.querySelectorAll("mi")].some(
      (term) => term.getBoundingClientRect().left > edge,
    );
  });
  assert.ok(!overlaps, "The sides of the equation overlap.");
}

/** With the rest of the reply held back, this shows that the browser does not buffer the stream. */
async function beginTurn(
  session: Session,
  name: string,
  script?: Script,
): Promise<{ release(): void }> {
  const opening = `${name} begins`;
  const reply = session.sim.reply({
    ...heldAfter(opening),
    ...script,
  });
  await session.browser.enter(BOX, `${name} question?`);
  await shown(session, opening);
  return reply;
}

async function takeTurn(session: Session, name: string, script?: Script): Promise<void> {
  const reply = await beginTurn(session, name, script);
  reply.release();
  await shown(session, `${name} begins and ends.`);
  await until("the turn to end", async () => !(await has(session, STOP)), PATIENCE_SECONDS);
}

function assertSwapped(sim: Simulator): void {
  assert.ok(carriesSummary(sim.requests.at(-1)!), "The request did not carry the summary.");
  const kept = JSON.stringify(sim.requests.at(-1)!.body.messages.slice(1));
  assert.ok(!kept.includes("First question?"), "The summary did not replace the opening turn.");
  assert.ok(
    kept.includes("Meanwhile question?"),
    "The swap lost the turn that was sent meanwhile.",
  );
}

function lastRequest(sim: Simulator): string {
  return JSON.stringify(sim.requests.at(-1)!.body.messages.at(-1));
}

function has({ browser }: Session, selector: string): Promise<boolean> {
  return browser.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
}

function appears(session: Session, selector: string): Promise<void> {
  return until(selector, () => has(session, selector), PATIENCE_SECONDS);
}

function shown({ browser }: Session, text: string): Promise<void> {
  const isInLog = (wanted: string): boolean | undefined =>
    document.querySelector("[role=log]")?.textContent.includes(wanted);
  return until(`"${text}"`, () => browser.evaluate(isInLog, text), PATIENCE_SECONDS);
}

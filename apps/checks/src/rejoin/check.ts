import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { type App, buildPage, serveApp } from "../browsers/app.ts";
import { flawsOf, heldAfter } from "../support/api.ts";
import { check, until } from "../support/check.ts";
import { launchChromium, send, shown } from "../support/chromium.ts";
import { startProxy } from "./proxy.ts";

const TOOL_REQUEST = '"kind":"tool"';

let orders = 0;
const order = {
  name: "order",
  input_schema: { type: "object" as const },
  run: () => `Placed order ${++orders}.`,
};

using app = await serveApp(await buildPage(), { tools: [order], needsApproval: ["order"] });
using proxy = await startProxy(app.url);
await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1000, height: 1200 } });
const errors: Error[] = [];
page.on("pageerror", (error) => errors.push(error));
/** As the page's script made them. Chromium's own repeats are not among these. */
const fetches: string[] = [];
page.on("request", (request) => fetches.push(request.postData() ?? ""));
await page.goto(proxy.url);

await check("An approved call that Chromium posts twice runs once", 90, async () => {
  const { sim, posts } = app;
  sim.reply({ content: [{ type: "thinking" }, { type: "tool_use", name: "order", input: {} }] });
  sim.reply("It is on its way.");
  await send(page, "Order leeks.");
  const reset = proxy.resetOnce(TOOL_REQUEST);
  await page.getByRole("button", { name: "Approve" }).click();
  assert.ok(await reset, "Chromium only posts again on a connection that was kept alive.");
  await shown(page, "It is on its way.");

  const count = (bodies: string[]): number =>
    bodies.filter((body) => body.includes(TOOL_REQUEST)).length;
  assert.deepEqual(
    [count(fetches), count(posts)],
    [1, 2],
    "Chromium did not post again by itself.",
  );
  assert.equal(orders, 1, "The tool did not run once.");
  assert.match(JSON.stringify(sim.requests.at(-1)!.body.messages), /Placed order 1\./);
});

await check("A reload rejoins a reply", 90, () =>
  assertRejoins(app, page, "Reloaded", () => page.reload()),
);

await check("A dropped connection rejoins a reply", 90, () =>
  assertRejoins(app, page, "Dropped", () => proxy.dropAll()),
);

async function assertRejoins(
  { sim, posts }: App,
  tab: Page,
  name: string,
  interrupt: () => unknown,
): Promise<void> {
  const callsBefore = sim.requests.length;
  const opening = `${name} begins`;
  const text = `${opening} and ends.`;
  const reply = sim.reply(heldAfter(opening));
  await send(tab, `${name}?`);
  await shown(tab, opening);
  const postsBefore = posts.length;
  await interrupt();
  await until("the page to post again", () => posts.length > postsBefore, 20);
  await shown(tab, opening);
  reply.release();
  await shown(tab, text);

  assert.equal(sim.requests.length - callsBefore, 1, "The reply was asked for again.");
  assert.equal(await tab.getByRole("button", { name: "Retry" }).count(), 0);
  assert.deepEqual(sim.requests.flatMap(flawsOf), []);
  assert.deepEqual(errors, []);
}

import { expect, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { longChat } from "../stories/support/samples.ts";
import { mount, settled } from "./mount.tsx";

const chatOf = (count: number) => ({
  initialMessages: longChat(count),
  compaction: { auto: false },
});
const question = (day: number) => page.getByText(`What is the plan for day ${day}?`);
const daysUpTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const daysAskedIn = (text: string) =>
  [...text.matchAll(/for day (\d+)\?/g)].map(([, day]) => Number(day));

async function press(log: HTMLElement, keys: string): Promise<void> {
  await settled(() => log.scrollTop);
  log.focus();
  await userEvent.keyboard(keys);
  await settled(() => log.scrollTop);
}

/** Copies, and returns what a paste then gives. */
async function copied(): Promise<string> {
  await userEvent.keyboard("{Control>}c{/Control}");
  const field = document.body.appendChild(document.createElement("textarea"));
  field.focus();
  await userEvent.keyboard("{Control>}v{/Control}");
  field.remove();
  return field.value;
}

test.for([60, 5_000])("Home and End go all the way through %i messages", async (count) => {
  const { log } = await mount(chatOf(count));
  await press(log, "{Home}");
  expect(log.scrollTop).toBe(0);
  await expect.element(question(1)).toBeInViewport();
  await press(log, "{End}");
  expect(log.scrollHeight - log.scrollTop - log.clientHeight).toBeLessThan(2);
  await expect.element(question(count / 2)).toBeInViewport();
});

test("Home in an editor moves the caret, and not the list", async () => {
  const { log } = await mount(chatOf(60));
  await page.getByRole("button", { name: "Edit" }).last().click();
  const top = await settled(() => log.scrollTop);
  await userEvent.keyboard("{Home}So: ");
  await expect
    .element(page.getByRole("textbox", { name: "Edit message" }))
    .toHaveValue("So: What is the plan for day 30?");
  expect(await settled(() => log.scrollTop)).toBe(top);
});

test.for([15, 300])("a selection from day 1 to day %i is copied whole", async (day) => {
  const { log } = await mount(chatOf(5_000));
  await press(log, "{Home}");
  await question(1).click({ position: { x: 0, y: 8 } });
  while (!question(day).query()) {
    log.scrollTop += log.clientHeight;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }
  const end = { x: question(day).element().clientWidth - 1, y: 8 };
  await question(day).click({ modifiers: ["Shift"], position: end });
  await settled(() => log.querySelectorAll("article").length);
  expect(log.querySelectorAll("article").length).toBeLessThan(130);

  const text = await copied();
  expect(daysAskedIn(text)).toEqual(daysUpTo(day));
  expect(text.match(/Day \d+\./g)).toHaveLength(day - 1);
});

test.for([6, 5_000])(
  "Select All copies a transcript of %i messages, and no more",
  async (count) => {
    const { log } = await mount(chatOf(count));
    await question(count / 2).click();
    await userEvent.keyboard("{Control>}a{/Control}");
    expect(await settled(() => log.querySelectorAll("article").length)).toBeLessThan(25);
    const text = await copied();
    expect(daysAskedIn(text)).toEqual(daysUpTo(count / 2));
    expect(text.trim()).toMatch(/^What is the plan for day 1\?.*old town\.$/s);
  },
);

test("the picker of an early reply stays under the pointer as versions change", async () => {
  const { simulator, store, log } = await mount(chatOf(200));
  simulator.reply("Another plan.\n\n".repeat(40));
  await store.getState().regenerate(store.getState().messageIds[41]);
  const top = () => log.querySelector(".cc-branches")?.getBoundingClientRect().top;
  const before = await settled(top);

  for (const name of ["Previous version", "Next version"]) {
    await page.getByRole("button", { name }).click();
    expect(Math.abs((await settled(top))! - before!)).toBeLessThan(2);
  }
});

test("the focus stays beside a reply that is regenerated", async () => {
  const { simulator, log } = await mount(chatOf(60));
  await settled(() => log.scrollTop);
  simulator.reply("Another plan.");
  await page.getByRole("button", { name: "Regenerate" }).last().click();
  await expect.element(page.getByRole("group", { name: "Version 2 of 2" })).toBeVisible();
  await userEvent.tab();
  const row = document.activeElement?.closest("article");
  expect(row?.textContent).toMatch(/day 30\?|Another plan/);
});

import { expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { longChat } from "../stories/support/samples.ts";
import { mount, settled } from "./mount.tsx";

const LONG_REPLY = Array.from({ length: 80 }, (_, n) => `Paragraph ${n + 1} of the reply.`).join(
  "\n\n",
);
const PACED = { firstTokenMs: 0, deltaMs: 5 };
const options = { initialMessages: longChat(2_000), compaction: { auto: false } };

const distanceFromEnd = (log: HTMLElement) => log.scrollHeight - log.scrollTop - log.clientHeight;

function positions(log: HTMLElement): [string, number][] {
  return [...log.querySelectorAll("article")]
    .map((row): [string, number] => [row.textContent.slice(0, 30), row.getBoundingClientRect().top])
    .filter(([, top]) => top > -100 && top < log.clientHeight);
}

test("opens at the end, with a bounded number of rows", async () => {
  const { log } = await mount(options);
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
  expect(log.querySelectorAll("article").length).toBeLessThan(25);
});

test.for([0, 2_000])("follows a reply to its end after %i messages", async (count) => {
  const { simulator, store, log } = await mount({ ...options, initialMessages: longChat(count) });
  simulator.reply({ text: LONG_REPLY, pace: PACED });
  await store.getState().sendMessage("Go on.");
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
  await expect
    .element(page.getByText("Paragraph 80 of the reply.", { exact: true }))
    .toBeInViewport();
});

test("lets go on a small scroll up, and follows again after the jump", async () => {
  const { simulator, store, log } = await mount(options);
  const reply = simulator.reply({ text: LONG_REPLY, pace: PACED, hold: 80 });
  const turn = store.getState().sendMessage("Go on.");
  await reply.held;
  await settled(() => log.scrollTop);
  await userEvent.wheel(log, { delta: { y: -40 } });
  const top = await settled(() => log.scrollTop);

  reply.release();
  await turn;
  expect(await settled(() => log.scrollTop)).toBe(top);

  await page.getByRole("button", { name: "Jump to latest" }).click();
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
  await expect
    .element(page.getByRole("button", { name: "Jump to latest" }))
    .not.toBeInTheDocument();
});

test("lets go while text is arriving", async () => {
  const { simulator, store, log } = await mount(options);
  // Too long to end before the wheel turns, however slow the machine is.
  simulator.reply({ text: LONG_REPLY + "\n\nAnd one more.".repeat(2_000), pace: PACED });
  const turn = store.getState().sendMessage("Go on.");
  await expect.element(page.getByText("Paragraph 10 of the reply.")).toBeVisible();
  await userEvent.wheel(log, { delta: { y: -100 } });
  await expect.poll(() => distanceFromEnd(log)).toBeGreaterThan(500);
  store.getState().stop();
  await turn;
  expect(await settled(() => distanceFromEnd(log))).toBeGreaterThan(500);
});

test("5,000 deltas at once end in the exact text, in view, with no error", async () => {
  const error = vi.spyOn(console, "error");
  const { simulator, store, log } = await mount(options);
  const text = `${"word ".repeat(4_999)}last.`;
  simulator.reply({ content: [text], deltaChars: 5 });
  await store.getState().sendMessage("Go on.");
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
  expect(log.querySelector("[data-last=true] article")?.textContent).toBe(text);
  expect(error).not.toHaveBeenCalled();
});

test("keeps following when the browser moves the log as it shrinks and grows", async () => {
  const { log } = await mount(options);
  await settled(() => log.scrollTop);
  const rows = log.firstElementChild as HTMLElement;
  const last = rows.lastElementChild as HTMLElement;
  const [height, top] = [rows.style.height, log.scrollTop];

  rows.style.height = "0";
  last.style.display = "none";
  expect(log.scrollTop).toBeLessThan(top);
  rows.style.height = height;
  last.style.cssText += "display: flow-root; padding-bottom: 200px";
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
});

test("what is opened at the end grows below its button, and the next reply is followed", async () => {
  const { simulator, store, log } = await mount(options);
  simulator.reply({ content: [{ type: "thinking", thinking: LONG_REPLY }, "Yes."] });
  await store.getState().sendMessage("Sure?");
  const toggle = page.getByRole("button", { name: "Thought process" });
  await expect.element(toggle).toBeInViewport();
  const position = () => toggle.element().getBoundingClientRect().top;
  const before = await settled(position);
  await toggle.click();
  await expect.element(page.getByRole("button", { name: "Jump to latest" })).toBeVisible();
  expect(await settled(position)).toBe(before);

  simulator.reply({ text: LONG_REPLY, pace: PACED });
  await store.getState().sendMessage("Go on.");
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
});

test("sending returns to the end", async () => {
  const { simulator, log } = await mount(options);
  await settled(() => log.scrollTop);
  await userEvent.wheel(log, { delta: { y: -3_000 } });
  await settled(() => log.scrollTop);

  simulator.reply("Here at the end.");
  await page.getByRole("textbox", { name: "Message" }).fill("Go on.");
  await userEvent.keyboard("{Enter}");
  await expect.element(page.getByRole("log").getByText("Here at the end.")).toBeInViewport();
});

test("a growing composer does not cover the end", async () => {
  const { log } = await mount(options);
  await settled(() => log.scrollTop);
  await page.getByRole("textbox", { name: "Message" }).fill("one\ntwo\nthree\nfour\nfive");
  expect(await settled(() => distanceFromEnd(log))).toBeLessThan(2);
});

test.for([0, 150])("a swap in view moves nothing, %i px from the end", async (away) => {
  const { store, log } = await mount({ ...options, initialMessages: longChat(40) });
  await settled(() => log.scrollTop);
  if (away) await userEvent.wheel(log, { delta: { y: -away } });
  await page.getByRole("textbox", { name: "Message" }).fill("Half a thought");
  const before = await settled(() => positions(log));

  await store.getState().compact({ keepTurns: 2 });
  await expect.element(page.getByRole("separator")).toBeInViewport();
  expect(await settled(() => positions(log))).toEqual(before);
  await expect.element(page.getByRole("textbox", { name: "Message" })).toHaveFocus();
});

test("an edit under way survives scrolling far from it", async () => {
  const { log } = await mount(options);
  await settled(() => log.scrollTop);
  await page.getByRole("button", { name: "Edit" }).last().click();
  await userEvent.keyboard(" And the night?");
  await userEvent.wheel(log, { delta: { y: -20_000 } });
  await settled(() => log.scrollTop);
  await expect
    .element(page.getByRole("textbox", { name: "Edit message" }))
    .toHaveValue("What is the plan for day 1000? And the night?");
});

test("an edit under way survives the focus going to a row far from it", async () => {
  const { log } = await mount(options);
  await settled(() => log.scrollTop);
  await page.getByRole("button", { name: "Edit" }).last().click();
  await userEvent.wheel(log, { delta: { y: -20_000 } });
  await settled(() => log.scrollTop);
  log.querySelector("button")!.focus({ preventScroll: true });
  await settled(() => log.querySelectorAll("article").length);
  expect(log.querySelector("textarea")).not.toBeNull();
});

test("an editor opened during a reply stays in view", async () => {
  const { simulator, store, log } = await mount(options);
  const reply = simulator.reply({ text: LONG_REPLY, pace: PACED, hold: 8 });
  const turn = store.getState().sendMessage("Go on.");
  await reply.held;
  await settled(() => log.scrollTop);
  await page.getByRole("button", { name: "Edit" }).last().click();
  await settled(() => log.scrollTop);
  reply.release();
  await turn;
  await settled(() => log.scrollTop);
  await expect.element(page.getByRole("textbox", { name: "Edit message" })).toBeInViewport();
});

test("a question's branch picker stays in view when it switches to a longer branch", async () => {
  const { simulator, store, log } = await mount({ ...options, initialMessages: longChat(40) });
  simulator.reply("Short.");
  await store.getState().edit(store.getState().messageIds[20]!, "Another question?");
  await settled(() => log.scrollTop);
  const picker = page.getByRole("button", { name: "Previous version" });
  await picker.click();
  await settled(() => log.scrollTop);
  await expect.element(picker).toBeInViewport();
});

test("a pasted document leaves the chat in view", async () => {
  const { simulator, store, log } = await mount({});
  simulator.reply("Read.");
  await store.getState().sendMessage("A line of a log.\n".repeat(2_000));
  expect(await settled(() => log.scrollHeight)).toBeLessThan(2 * innerHeight);
});

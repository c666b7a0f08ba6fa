import { expect, onTestFinished, test } from "vitest";
import { cdp, page } from "vitest/browser";
import { MARKDOWN, notes, TRIP, turns } from "../stories/support/samples.ts";
import { mount } from "./mount.tsx";

const styleOf = (selector: string) => getComputedStyle(document.querySelector(selector)!);

test("variables and a scheme set on a wrapper reach the chat", async () => {
  const { log } = await mount({ initialMessages: TRIP });
  const wrapper = log.closest(".cc-root")!.parentElement!;
  wrapper.style.setProperty("--cc-bubble", "rgb(1, 2, 3)");
  expect(styleOf(".cc-bubble").backgroundColor).toBe("rgb(1, 2, 3)");

  wrapper.className = "cc-theme";
  wrapper.dataset.theme = "dark";
  expect(styleOf(".cc-bubble").backgroundColor).toBe("rgb(1, 2, 3)");
  expect(styleOf(".cc-root").backgroundColor).toBe("rgb(20, 20, 23)");
});

test("code follows --cc-font-size", async () => {
  const { log } = await mount({ initialMessages: turns(["How?", MARKDOWN]) });
  const size = () => parseFloat(styleOf("pre code").fontSize);
  const before = size();
  log.closest<HTMLElement>(".cc-root")!.style.setProperty("--cc-font-size", "1.875rem");
  expect(size()).toBeCloseTo(2 * before, 1);
});

test("on a touch screen, every button is 44 px or more", async () => {
  const emulateTouch = async (enabled: boolean) => {
    await cdp().send("Emulation.setTouchEmulationEnabled", { enabled });
  };
  await emulateTouch(true);
  onTestFinished(() => emulateTouch(false));
  const { simulator, store } = await mount({ initialMessages: TRIP });
  await store.getState().compact({ keepTurns: 1 });
  const input = { restaurant: "The terrace", time: "20:00", guests: 2 };
  const call = { type: "tool_use", name: "book_table", input };
  simulator.reply({ content: [{ type: "thinking", thinking: "Hm." }, "```sh\nls\n```", call] });
  await store.getState().regenerate();
  await page.elementLocator(document.querySelector("input[type=file]")!).upload(notes());
  await expect.element(page.getByRole("button", { name: "Remove itinerary.txt" })).toBeVisible();
  await expect.element(page.getByRole("button", { name: "Approve" })).toBeVisible();

  const small = [...document.querySelectorAll("button")].filter(
    ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44,
  );
  expect(small.map(({ className }) => className)).toEqual([]);
});

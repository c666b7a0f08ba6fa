import { test } from "./fixtures.ts";

test("axe finds nothing in an empty chat, during a summary or after the swap", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  expect(await tab.violations()).toEqual([]);

  const release = demo.holdSummaries();
  await tab.passThreshold();
  await tab.waitForStatus("Writing a summary…");
  expect(await tab.violations()).toEqual([]);

  release();
  await tab.button("Earlier messages summarized").click();
  expect(await tab.violations()).toEqual([]);
});

test("at 390 px nothing overflows, and the side panels open over the chat", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  await tab.page.setViewportSize({ width: 390, height: 844 });
  await tab.ask("Plan a week of dinners");
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await tab.page.getByText("Simulated model", { exact: true }).isVisible()).toBe(true);

  for (const name of ["Inspector", "Chats and controls"]) {
    const panel = tab.page.getByRole("complementary", { name });
    expect(await panel.isVisible()).toBe(false);
    await tab.button(name).click();
    await panel.waitFor();
    expect(await tab.violations()).toEqual([]);
    await tab.button("Close").click();
  }
});

test("the quick-start page answers, and says that the model is simulated", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  await tab.page.getByRole("link", { name: "Quick-start page" }).click();
  await tab.page.getByRole("heading", { name: "Quick start" }).waitFor();
  await tab.ask("Now the tofu");
  expect(await tab.lastReply.innerText()).toContain("Ginger tofu stir-fry");
  expect(await tab.page.getByText("Simulated model", { exact: true }).isVisible()).toBe(true);
  expect(await tab.violations()).toEqual([]);
});

test("Back returns to the chat before, and another tab lists both", async ({ demo, expect }) => {
  const other = await demo.open();
  const tab = await demo.open();
  await tab.ask("How is the pasta made?");
  await tab.button("New chat").click();
  await tab.button("Play a long conversation").waitFor();
  await tab.ask("Now the tofu");
  await tab.page.goBack();
  await expect.poll(() => tab.questions()).toEqual(["How is the pasta made?"]);
  await expect.poll(() => other.page.getByRole("navigation").getByRole("link").count()).toBe(2);
});

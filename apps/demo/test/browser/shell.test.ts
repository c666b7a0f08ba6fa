import { LONG_CONVERSATION } from "../../src/kitchen/questions.ts";
import { test } from "./fixtures.ts";
import type { Tab } from "./tab.ts";

const select = (tab: Tab, name: string) => tab.page.getByRole("combobox", { name, exact: true });
const box = (tab: Tab) => tab.page.getByRole("textbox", { name: "Message", exact: true });

async function newChat(tab: Tab): Promise<void> {
  await tab.button("New chat").click();
  await tab.page.getByRole("heading", { name: "What shall we cook?" }).waitFor();
}

test("picking a persona saves no empty chat, and applies to the first question", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  await tab.choose("Persona", "Budget cook");
  await newChat(tab);
  await tab.choose("Persona", "Budget cook");
  await tab.ask("Now the tofu");
  expect(await tab.lastReply.innerText()).toContain("To spend less");
  await expect.poll(() => tab.savedChats.allInnerTexts()).toEqual(["Now the tofu"]);
  await tab.page.reload();
  await expect.poll(() => select(tab, "Persona").inputValue()).toBe("budget");
});

test("a click on the open chat adds no history entry", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.ask("Now the tofu");
  const before = await tab.page.evaluate(() => history.length);
  await tab.savedChats.click();
  expect(await tab.page.evaluate(() => history.length)).toBe(before);
});

test("each chat keeps its own mode and draft, also through a reload", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.choose("Mode", "Brief");
  await tab.ask("Now the tofu");
  await box(tab).fill("And for dessert");
  await newChat(tab);
  expect(await select(tab, "Mode").inputValue()).toBe("detailed");
  expect(await box(tab).inputValue()).toBe("");

  await tab.savedChats.click();
  await expect.poll(() => box(tab).inputValue()).toBe("And for dessert");
  await tab.page.reload();
  await expect.poll(() => box(tab).inputValue()).toBe("And for dessert");
  expect(await select(tab, "Mode").inputValue()).toBe("brief");
});

test("Play goes on from the last question", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.showEverything();
  const [first, ...rest] = LONG_CONVERSATION.slice(-3);
  await tab.ask(first!);
  await tab.button("Play").click();
  await expect.poll(() => tab.questions()).toEqual([first, ...rest]);
});

test("a chat deleted during a reply leaves no activity", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.choose("Reply speed", "Slow");
  await tab.send("Now the tofu");
  await tab.lastReply.getByText("Ginger").waitFor();
  await tab.pressBin("Now the tofu");
  await tab.button("Delete").click();
  await tab.page.getByText("No chats yet.").waitFor();

  await tab.choose("Reply speed", "Instant");
  await tab.ask("Now the salmon");
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("demo-activity"))).toHaveLength(1);
});

test("a file dropped on the chat's header is attached", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.page.getByRole("heading", { name: "New chat" }).evaluate((heading) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Rice"], "pantry.txt"));
    heading.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect.poll(() => tab.button("Remove pantry.txt").count()).toBe(1);
});

test("on a phone, a failed summary does not squeeze the switches", async ({ demo, expect }) => {
  const tab = await demo.open();
  const width = async () => (await select(tab, "Persona").boundingBox())?.width;
  const wide = tab.page.viewportSize()!;
  const phone = { width: 390, height: 780 };
  await tab.page.setViewportSize(phone);
  const before = await width();

  await tab.page.setViewportSize(wide);
  await select(tab, "Failure to inject").selectOption("summary-refused");
  await tab.passThreshold();
  await tab.page.setViewportSize(phone);
  await tab.button("Retry the summary").waitFor();
  expect(await width()).toBe(before);
});

test("an order whose answer was lost is not said to have failed", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.ask("Order groceries for shakshuka");
  const sent = Promise.withResolvers<void>();
  await tab.page.route("**/api/kitchen", async (route) => {
    if (route.request().postDataJSON().kind === "tool") sent.resolve();
    else await route.fallback();
  });
  await tab.button("Approve").click();
  await sent.promise;
  await tab.button("Stop").click();
  await tab.log.getByText("Outcome unknown").waitFor();

  await tab.button("Retry").click();
  await tab.lastReply.getByText("may have gone through").waitFor();
  expect(await tab.log.innerText()).not.toMatch(/Failed|Nothing was ordered/);
});

test("a reply that was cut off keeps its Retry after a reload", async ({ demo, expect }) => {
  const tab = await demo.open();
  await select(tab, "Failure to inject").selectOption("reply-cut");
  await tab.ask("Now the tofu");
  await tab.button("Retry").waitFor();
  await tab.choose("Failure to inject", "None");
  await tab.page.reload();
  await tab.button("Retry").click();
  await expect.poll(() => tab.lastReply.innerText()).toContain("Cook's tip");
});

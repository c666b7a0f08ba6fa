import { describe } from "vitest";
import { test } from "./fixtures.ts";
import type { Tab } from "./tab.ts";

const LAST_WORDS = "Cook's tip";

async function startSlowReply(tab: Tab): Promise<void> {
  await tab.choose("Reply speed", "Slow");
  await tab.send("Now the tofu");
  await tab.lastReply.getByText("Ginger").first().waitFor();
}

describe.for([
  ["on the server", "open"],
  ["in the browser", "openInBrowser"],
] as const)("saved %s", ([, open]) => {
  test("a reply goes on through a dropped connection and a reload", async ({ demo, expect }) => {
    const tab = await demo[open]();
    await startSlowReply(tab);
    await tab.button("Drop the connection").click();
    await tab.button("Offline for 3 seconds…").waitFor();
    const shown = await tab.lastReply.innerText();
    expect(shown).not.toContain(LAST_WORDS);
    await tab.button("Drop the connection").waitFor();
    await expect.poll(() => tab.lastReply.innerText()).not.toBe(shown);

    await tab.page.reload();
    await tab.lastReply.getByText(LAST_WORDS).waitFor();
    await tab.button("Stop").waitFor({ state: "hidden" });
    expect(await tab.log.innerText()).not.toMatch(/Interrupted|Stopped/);
    expect(await tab.page.getByRole("main").getByRole("alert").count()).toBe(0);
    expect(demo.sent("reply")).toHaveLength(1);
  });

  test("a second tab follows a new chat, a rename and a deletion", async ({ demo, expect }) => {
    const [tab, other] = [await demo[open](), await demo[open]()];
    await tab.ask("Now the tofu");
    await other.savedChats.click();
    await other.lastReply.getByText(LAST_WORDS).waitFor();

    await tab.savedChats.hover();
    await tab.button("Rename “Now the tofu”").click();
    expect(await tab.violations()).toEqual([]);
    await tab.page.keyboard.type("Tuesday\n");
    await other.page.getByRole("heading", { name: "Tuesday" }).waitFor();
    await other.page.getByRole("searchbox").fill("salmon");
    await other.page.getByText("No chats match.").waitFor();
    await other.page.getByRole("searchbox").fill("GINGER");
    await other.savedChats.waitFor();

    await tab.pressBin("Tuesday");
    expect(await tab.violations()).toEqual([]);
    await tab.button("Delete").click();
    await expect.poll(() => other.savedChats.count()).toBe(0);
    await expect.poll(() => other.questions()).toEqual([]);
  });

  test("a chat that is deleted mid-reply stays gone", async ({ demo, expect }) => {
    const tab = await demo[open]();
    await startSlowReply(tab);
    const address = tab.page.url();
    await tab.pressBin("Now the tofu");
    // The reply goes on, and is saved, while the question is on screen.
    await tab.lastReply.getByRole("table").waitFor();
    await tab.button("Delete").click();
    await tab.page.getByText("No chats yet.").waitFor();

    await tab.choose("Reply speed", "Instant");
    await tab.ask("Now the salmon");
    await tab.page.goto(address);
    await tab.page.getByRole("heading", { name: "What shall we cook?" }).waitFor();
    await expect.poll(() => tab.savedChats.allInnerTexts()).toEqual(["Now the salmon"]);
  });
});

test("the server ends a reply whose tab was closed", async ({ demo, expect }) => {
  const [tab, other] = [await demo.open(), await demo.open()];
  await startSlowReply(tab);
  await tab.page.close();
  await other.savedChats.click();
  await other.lastReply.getByText(LAST_WORDS).waitFor();
  expect(demo.sent("reply")).toHaveLength(1);
});

test("each place has its own chats, and another visitor sees none", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.ask("Now the tofu");
  const address = tab.page.url();
  await tab.choose("Saved in", "This browser");
  await tab.page.getByText("No chats yet.").waitFor();
  await tab.ask("Now the salmon");
  await tab.page.reload();
  await expect.poll(() => tab.savedChats.allInnerTexts()).toEqual(["Now the salmon"]);
  await tab.choose("Saved in", "SQLite file");
  await expect.poll(() => tab.savedChats.allInnerTexts()).toEqual(["Now the tofu"]);

  // A page that stayed open would be refused, and log that.
  await tab.page.goto("about:blank");
  await tab.page.context().clearCookies();
  await tab.page.goto(address);
  await tab.page.getByText("No chats yet.").waitFor();
  await tab.page.getByRole("heading", { name: "What shall we cook?" }).waitFor();
});

test("after a reload, a photo is fetched from the database", async ({ demo, expect }) => {
  const tab = await demo.open();
  const buffer = await tab.page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 100 } });
  const photo = { name: "fridge.png", mimeType: "image/png", buffer };
  await tab.page.locator("input[type=file]").setInputFiles(photo);
  await tab.ask("What can I make of this?");
  await tab.page.reload();
  const image = tab.log.getByRole("img", { name: "Image" });
  await expect.poll(() => image.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBe(200);
});

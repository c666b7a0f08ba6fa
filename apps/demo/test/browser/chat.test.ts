import type { Page } from "playwright-core";
import { blocksIn, test } from "./fixtures.ts";

test("stop keeps what was written, and the chat goes on", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.choose("Reply speed", "Slow");
  await tab.send("Plan a week of dinners");
  await tab.lastReply.getByText("Here is a week").waitFor();
  await tab.button("Stop").click();
  await tab.lastReply.getByText("Stopped").waitFor();
  expect(await tab.lastReply.innerText()).toContain("Here is a week");
  expect(await tab.lastReply.innerText()).not.toContain("Ask for any of the recipes");

  await tab.choose("Reply speed", "Instant");
  await tab.ask("Now the tofu");
  expect(await tab.lastReply.innerText()).toContain("Ginger tofu stir-fry");
});

test("a server tool runs after approval, and not after a denial", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.button("Order groceries for shakshuka").click();
  await tab.button("Approve").waitFor();
  expect(await tab.violations()).toEqual([]);
  await tab.button("Deny").click();
  await tab.log.getByText("Nothing was ordered.").waitFor();
  expect(demo.sent("tool")).toHaveLength(0);

  await tab.ask("Order them for the curry");
  await tab.button("Approve").click();
  await tab.lastReply.getByText("Ordered 5 items.").waitFor();
  expect(demo.sent("tool")).toHaveLength(1);
});

test("a browser tool reads this browser's clock", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.page.clock.setFixedTime(new Date(2027, 0, 1, 18, 30));
  await tab.ask("If I start a risotto now, when do we eat?");
  expect(await tab.lastReply.innerText()).toContain("you can eat at 19:10");
});

test("a mode applies from the next turn, and drops no thinking", async ({ demo, expect }) => {
  const tab = await demo.open();
  await tab.ask("How is the pasta made?");
  expect(await tab.lastReply.getByRole("table").count()).toBe(1);
  await tab.choose("Mode", "Brief");
  await tab.ask("Now the tofu");
  expect(await tab.lastReply.innerText()).toContain("Ginger tofu stir-fry, 25 minutes");
  expect(await tab.figure("Thinking blocks")).toBe("1 kept 0 dropped");
});

test("attachments are sent, and a large photo is scaled down on the way", async ({
  demo,
  expect,
}) => {
  const tab = await demo.openInBrowser();
  const picking = tab.page.waitForEvent("filechooser");
  await tab.button("Attach files").click();
  await (
    await picking
  ).setFiles([
    { name: "fridge.jpg", mimeType: "image/jpeg", buffer: await photo(tab.page, 4000, 3000) },
    { name: "pantry.txt", mimeType: "text/plain", buffer: Buffer.from("Rice and lentils") },
  ]);
  await tab.ask("What can I make of these?");
  expect(await tab.lastReply.innerText()).toContain("Your file arrived");

  const blocks = blocksIn(demo.sent("reply")[0]);
  expect(blocks.find(({ type }) => type === "document")).toMatchObject({
    title: "pantry.txt",
    source: { data: "Rice and lentils" },
  });
  const image = blocks.find(({ type }) => type === "image") as { source: { data: string } };
  expect(await sizeOf(tab.page, image.source.data)).toEqual([2000, 1500]);
});

test("the sidebar opens and deletes saved chats", async ({ demo, expect }) => {
  const tab = await demo.open();
  const saved = tab.savedChats;
  await tab.ask("Now the tofu");
  await tab.button("New chat").click();
  await tab.page.getByRole("heading", { name: "What shall we cook?" }).waitFor();
  await tab.ask("Now the salmon");
  await expect.poll(() => saved.allInnerTexts()).toEqual(["Now the salmon", "Now the tofu"]);

  await saved.last().click();
  await expect.poll(() => tab.questions()).toEqual(["Now the tofu"]);
  await tab.pressBin("Now the tofu");
  await tab.button("Delete").click();
  await expect.poll(() => saved.allInnerTexts()).toEqual(["Now the salmon"]);
  await expect.poll(() => tab.questions()).toEqual([]);
});

async function photo(page: Page, width: number, height: number): Promise<Buffer> {
  const url = await page.evaluate(
    (size) => Object.assign(document.createElement("canvas"), size).toDataURL("image/jpeg"),
    { width, height },
  );
  return Buffer.from(url.split(",")[1]!, "base64");
}

function sizeOf(page: Page, base64: string): Promise<number[]> {
  return page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${data}` });
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  }, base64);
}

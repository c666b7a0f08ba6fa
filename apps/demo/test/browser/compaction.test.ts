import { PLAIN_HOST } from "./chromium.ts";
import { questionsIn, test } from "./fixtures.ts";
import { OPENING } from "./tab.ts";

test("two turns sent during a summary stay through the swap, and the context falls", async ({
  demo,
  expect,
}) => {
  const tab = await demo.openInBrowser();
  const release = demo.holdSummaries();
  await tab.passThreshold();
  await tab.waitForStatus("Writing a summary…");

  const meanwhile = ["Now the tofu", "Now the salmon"];
  await tab.ask(...meanwhile);
  expect(questionsIn(demo.sent("reply").at(-1))).toEqual([...OPENING, ...meanwhile]);
  await tab.showEverything();
  const articles = tab.log.getByRole("article");
  await expect.poll(() => articles.count()).toBe(10);
  const [transcript, before] = [await articles.allTextContents(), await tab.tokens()];

  release();
  await tab.divider.waitFor();
  expect(await articles.allTextContents()).toEqual(transcript);
  expect(await tab.tokens()).toBeLessThan(before);
  expect(await tab.inspector.innerText()).toContain("in place of 4 messages");
  expect(await tab.inspector.innerText()).toContain("2 replies went on while a summary");

  await tab.ask("Now the curry");
  const next = demo.sent("reply").at(-1);
  expect(next?.messages[0]?.role).toBe("summary");
  expect(questionsIn(next)).toEqual([OPENING.at(-1), ...meanwhile, "Now the curry"]);
  expect(await tab.figure("Thinking blocks")).toBe("3 kept 0 dropped");
  expect(demo.sent("summary")).toHaveLength(1);
});

test("a reload keeps the transcript, the summary and the inspector's figures", async ({
  demo,
  expect,
}) => {
  const tab = await demo.openInBrowser();
  await tab.passThreshold();
  await tab.waitForStatus("Summary in use");
  await tab.ask("Now the tofu");
  const uncompacted = await tab.figure("Without");
  // Saving is asynchronous. A second tab shows the reply once it is in storage.
  const witness = await demo.duplicate(tab);
  await witness.lastReply.getByRole("heading", { name: "Ginger tofu stir-fry" }).waitFor();
  await witness.page.close();

  await tab.page.reload();
  await tab.showEverything();
  await expect.poll(() => tab.questions()).toEqual([...OPENING, "Now the tofu"]);
  expect(await tab.figure("Without")).toBe(uncompacted);
  await tab.button("Earlier messages summarized").click();
  await expect.poll(() => tab.log.innerText()).toContain(`The user said: ${OPENING[0]}`);

  await tab.ask("Now the salmon");
  expect(demo.sent("reply").at(-1)?.messages[0]?.role).toBe("summary");
  expect(demo.sent("summary")).toHaveLength(1);
});

test("two tabs that both pass the threshold pay for one summary", async ({ demo, expect }) => {
  const one = await demo.open();
  const release = demo.holdSummaries();
  await one.slide("Summarize at", 700);
  await one.ask(...OPENING);
  await expect.poll(() => demo.sent("summary")).toHaveLength(1);

  const other = await demo.duplicate(one);
  await other.lastReply.getByRole("heading", { name: "Shakshuka" }).waitFor();
  await other.ask("Now the tofu");
  await other.waitForStatus("Writing a summary…");

  release();
  for (const tab of [one, other]) {
    await tab.waitForStatus("Summary in use");
    await tab.showEverything();
    await expect.poll(() => tab.questions()).toEqual([...OPENING, "Now the tofu"]);
    await expect.poll(() => tab.figure("Summaries")).toBe("1");
  }
  expect(demo.sent("summary")).toHaveLength(1);
});

test("a page on plain HTTP chats, compacts and saves", async ({ demo, expect }) => {
  const tab = await demo.openInBrowser(PLAIN_HOST);
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await tab.passThreshold();
  await tab.waitForStatus("Summary in use");
  await tab.ask("Now the tofu");
  expect(demo.sent("reply").at(-1)?.messages[0]?.role).toBe("summary");

  const other = await demo.duplicate(tab);
  await other.showEverything();
  await expect.poll(() => other.questions()).toEqual([...OPENING, "Now the tofu"]);
});

test("a summary that fails changes nothing, and can be tried again", async ({ demo, expect }) => {
  const tab = await demo.openInBrowser();
  await tab.choose("Failure to inject", "Summary: refused");
  await tab.passThreshold();
  await tab.waitForStatus("Summary failed");
  await tab.ask("Now the tofu");
  expect(questionsIn(demo.sent("reply").at(-1))).toEqual([...OPENING, "Now the tofu"]);
  expect(await tab.violations()).toEqual([]);

  await tab.choose("Failure to inject", "None");
  await tab.button("Retry the summary").click();
  await tab.waitForStatus("Summary in use");
});

test("a persona is switched with no thinking dropped, unlike an edited prompt", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  await tab.ask("How is the pasta made?");
  await tab.choose("Persona", "Budget cook");
  await tab.waitForStatus("Summary in use");
  await tab.ask("Now the tofu", "Now the salmon");
  expect(await tab.lastReply.innerText()).toContain("To spend less");
  expect(await tab.figure("Thinking blocks")).toBe("1 kept 0 dropped");

  await tab.choose("Failure to inject", "Thinking: prompt edited");
  await tab.ask("Now the curry");
  expect(await tab.figure("Thinking blocks")).toBe("0 kept 2 dropped");
});

test("the long conversation plays, and its size without compaction is estimated well", async ({
  demo,
  expect,
}) => {
  const tab = await demo.open();
  async function play(atTokens: number): Promise<void> {
    await tab.slide("Summarize at", atTokens);
    await tab.button("Play a long conversation").click();
    await tab.log.getByText("One last thing").waitFor();
    await tab.button("Play").waitFor();
  }

  await play(6000);
  expect(await tab.figure("Summaries")).toBe("0");
  const measured = await tab.tokens();

  await tab.button("New chat").click();
  await play(2000);
  await tab.log.getByRole("button", { name: "Looked back at earlier messages" }).waitFor();
  await tab.log.getByRole("blockquote").getByText("the locker code is 4719-K").waitFor();
  expect(await tab.tokens("With compaction")).toBeLessThan(measured);
  expect(Math.abs((await tab.tokens("Without")) / measured - 1)).toBeLessThan(0.1);
  expect(await tab.figure("Thinking blocks")).toMatch(/ 0 dropped$/);
});

import { join } from "node:path";
import { blocksIn, test } from "./fixtures.ts";
import type { Tab } from "./tab.ts";

const sample = (name: string): string => join(import.meta.dirname, "files", name);
const picker = (tab: Tab) => tab.page.locator("input[type=file]");

test("Word and Excel files are sent as text", async ({ demo, expect }) => {
  const tab = await demo.openInBrowser();
  await picker(tab).setInputFiles([sample("recipe.docx"), sample("pantry.xlsx")]);
  await tab.ask("What can I make of these?");

  const [word, excel] = blocksIn(demo.sent("reply")[0]).flatMap((block) =>
    block.type === "document" && "data" in block.source ? [block.source.data] : [],
  );
  expect(word).toContain("<h1>Crème brûlée</h1>");
  expect(word).toContain("<td><p>Cream</p></td><td><p>500 ml</p></td>");
  expect(word).not.toContain("base64");
  expect(excel).toContain('["Rice, brown",1.5,"2027-03-01T00:00:00.000Z"]');
  expect(excel).toContain('# Freezer\n["Peas",2]');
});

test("a damaged one is refused by name", async ({ demo, expect }) => {
  const tab = await demo.open();
  const buffer = Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff]);
  await picker(tab).setInputFiles({ name: "menu.docx", mimeType: "application/zip", buffer });
  await expect.poll(() => tab.page.locator(".cc-composer").innerText()).toMatch(/"menu.docx".+/);
});

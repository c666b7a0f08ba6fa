import type { InitialMessage } from "compacting-chat";
import { indexedDbStorage } from "compacting-chat/storage";
import { expect, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { mount, settled } from "./mount.tsx";

const FILLER = "Nothing of note was said here.\n\n";

function chatWith(count: number, said: Record<number, string>): InitialMessage[] {
  return Array.from({ length: count }, (_, index) => ({
    role: index % 2 === 0 ? "user" : "assistant",
    content: said[index] ?? FILLER.repeat(1 + (index % 7)),
  }));
}

function marks(name = "cc-current-match"): Range[] {
  return [...(CSS.highlights.get(name) ?? [])] as Range[];
}

/** Waits until the first mark reads like this, and is what the person sees at its place. */
async function expectShown(word: string): Promise<void> {
  await expect.poll(() => marks()[0]?.toString()).toBe(word);
  const { x, y } = await settled(() => marks()[0]!.getBoundingClientRect());
  const seen = document.elementFromPoint(x + 2, y + 6);
  expect(seen?.contains(marks()[0]!.startContainer)).toBe(true);
}

test("steps from the newest match back, into long messages, and around", async () => {
  const initialMessages = chatWith(2000, {
    2: `${FILLER.repeat(200)}At the CAFÉ.\n\n${FILLER.repeat(50)}`,
    901: `${FILLER.repeat(80)}The **Cafe** is shut.\n\n${FILLER.repeat(80)}`,
    1500: "Which café?",
  });
  await mount({ initialMessages });
  await page.getByRole("textbox", { name: "Message" }).click();
  await userEvent.keyboard("{ControlOrMeta>}f{/ControlOrMeta}");
  await expect.element(page.getByRole("textbox", { name: "Find in this chat" })).toHaveFocus();
  await userEvent.keyboard("cafe");
  await expectShown("café");
  await expect.element(page.getByText("1 of 3")).toBeVisible();
  for (const word of ["Cafe", "CAFÉ", "café"]) {
    await userEvent.keyboard("{Enter}");
    await expectShown(word);
  }
  await userEvent.keyboard("{Shift>}{Enter}{/Shift}");
  await expectShown("CAFÉ");

  await userEvent.keyboard("s");
  await expect.element(page.getByText("No matches")).toBeVisible();
  await userEvent.keyboard("{Backspace}");
  await expectShown("café");
  await userEvent.keyboard("{Escape}");
  await expect.element(page.getByRole("button", { name: "Find in this chat" })).toHaveFocus();
  expect([...marks(), ...marks("cc-match")]).toEqual([]);
});

test("finds a word in a page that was not loaded", async () => {
  const storage = indexedDbStorage();
  const id = crypto.randomUUID();
  const records = chatWith(3000, { 4: "The gate code is 7741." }).map(({ role, content }, at) => ({
    v: 1 as const,
    at,
    id: `m${at}`,
    parentId: at === 0 ? undefined : `m${at - 1}`,
    kind: role === "user" ? ("user" as const) : ("reply" as const),
    content: [{ type: "text" as const, text: content as string }],
  }));
  await storage.append({ id }, records);
  const { store } = await mount({ id, storage });
  await page.getByRole("button", { name: "Find in this chat" }).click();
  expect(store.getState().hasOlder).toBe(true);
  await page.getByRole("textbox", { name: "Find in this chat" }).fill("7741");
  await expectShown("7741");
});

test("opens the tool call that holds the match", async () => {
  const { simulator, store } = await mount({});
  simulator.reply({
    content: [{ type: "tool_use", name: "get_forecast", input: { city: "Faro" } }],
  });
  simulator.reply("It will be warm.");
  await store.getState().sendMessage("How is the weather?");
  await page.getByRole("button", { name: "Find in this chat" }).click();
  await page.getByRole("textbox", { name: "Find in this chat" }).fill("wind");
  await expectShown("wind");
  expect(document.querySelector(".cc-tool-header")).toHaveAttribute("aria-expanded", "true");
});

test("a link of a recall call scrolls to its message", async () => {
  const initialMessages = chatWith(400, { 10: "The gate code is 7741." });
  const { simulator, store } = await mount({ initialMessages }, {}, { recall: true });
  simulator.reply({ content: [{ type: "tool_use", name: "read_chat", input: { from: 11 } }] });
  simulator.reply("I have read it.");
  await store.getState().sendMessage("Read it again");
  await page.getByRole("button", { name: /Looked back at earlier messages/ }).click();
  await page.getByRole("button", { name: /^Message 11 The gate code/ }).click();
  await expect.element(page.getByRole("article").getByText(/7741/).first()).toBeInViewport();
  await expect.poll(() => document.activeElement?.textContent).toBe("The gate code is 7741.");
});

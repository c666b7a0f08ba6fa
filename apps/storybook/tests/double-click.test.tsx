import { expect, test } from "vitest";
import { page } from "vitest/browser";
import { mount, settled } from "./mount.tsx";

test("a double click removes one queued message", async () => {
  const { simulator, store } = await mount({});
  simulator.reply({ hold: "response" });
  for (const text of ["one", "two", "three", "four"]) void store.getState().sendMessage(text);
  await expect.poll(() => store.getState().queue.length).toBe(3);
  await page.getByRole("button", { name: "Remove from the queue" }).last().dblClick({ delay: 50 });
  expect(await settled(() => store.getState().queue.length)).toBe(2);
  store.getState().stop();
});

test("a double click removes one file", async () => {
  await mount({});
  const files = ["1.txt", "2.txt", "3.txt"].map((name) => new File(["Text"], name));
  await page.elementLocator(document.querySelector("input[type=file]")!).upload(files);
  await page.getByRole("button", { name: "Remove 1.txt" }).dblClick({ delay: 50 });
  expect(await settled(() => document.querySelectorAll(".cc-file").length)).toBe(2);
});

test("a double click on a picker goes back two versions", async () => {
  const { simulator, store } = await mount({});
  for (const text of ["One.", "Two.", "Three."]) simulator.reply(text);
  await store.getState().sendMessage("Count.");
  await store.getState().regenerate();
  await store.getState().regenerate();
  await page.getByRole("button", { name: "Previous version" }).dblClick({ delay: 50 });
  await expect.element(page.getByRole("group", { name: "Version 1 of 3" })).toBeVisible();
});

// @vitest-environment node
import { expect, test } from "vitest";
import { photo, storageOn, twoInstances } from "./support/database.ts";
import { openPage } from "./support/page.ts";

test("with a database, a chat keeps its container and loses one bad file alone", async () => {
  const { route } = await twoInstances("SQLite");
  const page = openPage(route, { storage: storageOn(route) });
  const { chat } = page;
  const code = { type: "server_tool_use", id: "code", name: "code_execution", input: {} };
  const ran = { type: "code_execution_tool_result", tool_use_id: "code", content: {} };
  route.sim.reply({ content: [code, ran, "a1"] });
  await chat.sendMessage("q1");
  await chat.compact({ keepTurns: 0 });
  const broken = { type: "image", source: { ...photo().source, data: btoa("x".repeat(90_000)) } };
  await chat.sendMessage({ text: "q2", content: [photo(90_000), broken] as any });
  await page.turns(3);

  expect(route.sent()[1]).toMatch(/^\[image\] \[This content was left out.*q2$/);
  expect(route.replies().at(-1).body.container.id).toBe(route.replies()[0].response.container.id);
  expect(chat.error).toBeUndefined();
});

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Simulator } from "compacting-chat-simulator";
import { flawsOf } from "../support/api.ts";
import { note } from "../support/check.ts";
import { launchChromium, send, shown } from "../support/chromium.ts";
import { codeBlocksOf } from "../support/markdown.ts";
import { HOST } from "../support/processes.ts";
import type { App } from "./app.ts";
import { assertNothingLeaks } from "./bundles.ts";
import { assertEntryPointsLoad } from "./entry-points.ts";
import { type Readme, substitute } from "./readme.ts";

const SIGN_IN = "declare function currentUser(request: Request): Promise<{ id: string } | null>;";

/** Adds SQLite to the quick start's app, with the route from docs/database.md. */
export async function checkSqlite(app: App, sim: Simulator, readme: Readme): Promise<void> {
  await assertEntryPointsLoad(app);
  const blocks = codeBlocksOf(join(readme.folder, "docs/database.md"));
  const route = blocks.find(({ path }) => path === "app/api/chat/route.ts")!.code;
  const signedIn = 'const currentUser = () => ({ id: "user-1" });';
  app.write("app/api/chat/route.ts", substitute(route, SIGN_IN, signedIn));
  const hook = 'useCompactingChat({ id: "chat", storage: serverStorage() })';
  const page = substitute(readme.file("app/page.tsx"), "useCompactingChat()", hook);
  app.write("app/page.tsx", `${page}\nimport { serverStorage } from "compacting-chat/storage";\n`);

  await app.runWithoutSecrets("next", "build");
  assert.ok(!existsSync(join(app.folder, "chats.db")), "The build opened the database.");
  assertNothingLeaks(app, [".next/static/**"]);
  const said: string[] = [];
  for (const mode of ["start", "dev"]) {
    await using server = await app.start("next", mode, "--hostname", HOST);
    await continueChat(server.url, sim, said);
    note(`SQLite under next ${mode}: ${said.length} messages`);
  }
}

/** In a new browser, which can only know of the earlier turns from the database. */
async function continueChat(url: string, sim: Simulator, said: string[]): Promise<void> {
  await using browser = await launchChromium();
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  // The page is hydrated once it asks for its chat.
  await Promise.all([page.waitForResponse("**/api/chat"), page.goto(url)]);
  for (const text of said) await shown(page, text);

  const [question, answer] = [`Question ${said.length}?`, `Answer ${said.length}.`];
  sim.reply(answer);
  await send(page, question);
  await shown(page, answer);
  const request = sim.requests.at(-1)!;
  assert.equal(request.body.messages.length, said.length + 1, "The model lacked a saved message.");
  said.push(question, answer);
  await page.reload();
  await shown(page, answer);
  assert.deepEqual([...flawsOf(request), ...errors], []);
}

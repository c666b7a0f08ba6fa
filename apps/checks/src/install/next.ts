import assert from "node:assert/strict";
import { startApi } from "../support/api.ts";
import { HOST } from "../support/processes.ts";
import { createApp } from "./app.ts";
import { chatThroughSwap } from "./browser.ts";
import { assertNoDatabase, assertNothingLeaks, assertServerImportFails } from "./bundles.ts";
import { checkSqlite } from "./database.ts";
import type { Readme } from "./readme.ts";
import { install, type Source } from "./sources.ts";

export async function checkNext(readme: Readme, source: Source): Promise<void> {
  await using api = await startApi();
  const app = createApp("next", api.url);
  await install(app.folder, source.installOwn, source.addLibrary);
  const route = readme.file("app/api/chat/route.ts");
  app.write("app/api/chat/route.ts", route);
  app.write("app/page.tsx", readme.file("app/page.tsx"));
  await app.runWithoutSecrets("next", "build");
  // Again with them, since a secret can only leak into a build that has it.
  await app.run("next", "build");

  {
    await using server = await app.start("next", "start", "--hostname", HOST);
    await chatThroughSwap(server.url, api.sim);
  }

  const systemPrompt = route.match(/system: "(.+)"/)?.[1];
  assert.ok(systemPrompt, "The quick start's route should have a system prompt.");
  assertNothingLeaks(app, [".next/static/**", ".next/server/**/*.{html,rsc}"], [systemPrompt]);
  assertNoDatabase(app, [".next/server/**/*.js"]);
  await checkSqlite(app, api.sim, readme);
  await assertServerImportFails(app, "next", "build");
}

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { startApi } from "../support/api.ts";
import { createApp } from "./app.ts";
import { chatThroughSwap } from "./browser.ts";
import { assertNothingLeaks, assertServerImportFails } from "./bundles.ts";
import { type Readme, substitute } from "./readme.ts";
import { install, type Source } from "./sources.ts";

const CREATE_APP = "const app = express();";
const MIDDLEWARE = 'app.use(compression({ threshold: 0 }), express.static("dist"));';

export async function checkVite(readme: Readme, source: Source): Promise<void> {
  await using api = await startApi();
  const app = createApp("vite", api.url);
  await install(app.folder, source.installOwn, source.addLibrary, source.addUi);
  const server = substitute(readme.file("server.ts"), CREATE_APP, `${CREATE_APP}\n${MIDDLEWARE}`);
  app.write("server.ts", `import compression from "compression";\n${server}`);
  app.write("app/page.tsx", readme.file("app/page.tsx"));
  await app.run("tsc");
  await app.run("vite", "build");

  {
    await using express = await app.start("node", "build/server.js");
    const { headers } = await fetch(express.url);
    assert.ok(headers.has("content-encoding"), "The app should compress its responses.");
    await chatThroughSwap(express.url, api.sim, { whileSummarizing });
    await chatThroughSwap(`${express.url}/?ui`, api.sim, { whileSummarizing, afterSwap });
  }

  assertNothingLeaks(app, ["dist/**"]);
  await assertServerImportFails(app, "vite", "build");
}

/** The summary is a mutation of the app's own `QueryClient`. */
function whileSummarizing(page: Page): Promise<void> {
  return page.getByText("React 18, mutations: 1").waitFor();
}

async function afterSwap(page: Page): Promise<void> {
  await page.getByRole("separator", { name: "Earlier messages summarized" }).waitFor();
  const accent = await page
    .getByRole("log")
    .evaluate((log) => getComputedStyle(log).getPropertyValue("--cc-accent"));
  assert.ok(accent, "The components' stylesheet did not load.");
}

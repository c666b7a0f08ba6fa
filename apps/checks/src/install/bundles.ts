import assert from "node:assert/strict";
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { API_KEY, SECRET } from "../support/processes.ts";
import type { App } from "./app.ts";

/** Strings that outlive minifying, each with files that must hold it for its absence to count. */
const SERVER_CODE = {
  "x-accel-buffering": "node_modules/compacting-chat/dist/server/**/*.js",
  A256GCM: "node_modules/compacting-chat/dist/server/*.js",
  "anthropic-version": "node_modules/@anthropic-ai/sdk/client.mjs",
};
const DATABASE_CODE = ["compacting_records", "node:sqlite"];
const HOOK_CODE = "compaction-applied";

/** `patterns` name all that the app sends to a browser. */
export function assertNothingLeaks(app: App, patterns: string[], secrets: string[] = []): void {
  const bundles = read(app, patterns);
  assert.ok(bundles.includes(HOOK_CODE), `The hook is not in ${patterns.join(", ")}.`);
  for (const [marker, source] of Object.entries(SERVER_CODE)) {
    assert.ok(read(app, [source]).includes(marker), `"${marker}" no longer marks ${source}.`);
  }
  const forbidden = [API_KEY, SECRET, ...secrets, ...DATABASE_CODE, ...Object.keys(SERVER_CODE)];
  const leaks = forbidden.filter((text) => bundles.includes(text));
  assert.deepEqual(leaks, [], "The browser's files hold server code or a secret.");
}

/** For an app that imports no database. `patterns` name the files that hold its route. */
export function assertNoDatabase(app: App, patterns: string[]): void {
  const drivers = "node_modules/{,.pnpm/node_modules/}pg";
  assert.deepEqual(globSync(drivers, { cwd: app.folder }), [], "A driver was installed.");
  const server = read(app, patterns);
  assert.ok(server.includes("x-accel-buffering"), `The route is not in ${patterns.join(", ")}.`);
  assert.ok(!DATABASE_CODE.some((text) => server.includes(text)), "The route holds database code.");
}

/** Puts an import of the route in place of a page that has just been built with success. */
export async function assertServerImportFails(app: App, ...build: string[]): Promise<void> {
  app.write(
    "app/page.tsx",
    `"use client";
import { createChatHandler } from "compacting-chat/server";

export default function Page() {
  return <p>{createChatHandler.name}</p>;
}
`,
  );
  await assert.rejects(
    app.run(...build),
    /Can't resolve 'compacting-chat\/server'|createChatHandler"? (is not exported|doesn't exist)/,
    "Browser code that imports the route should fail to build.",
  );
}

function read({ folder }: App, patterns: string[]): string {
  return globSync(patterns, { cwd: folder })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Not localhost, so the browser withholds what it keeps for secure contexts. */
export const PLAIN_HOST = "kitchen.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function launchChromium(): Promise<Browser> {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error(`These tests need one of ${NAMES.join(", ")} on PATH.`);
  // No other name resolves, so a request off the machine fails as well as being reported.
  const rules = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=${rules}`, "--no-proxy-server"],
  });
}

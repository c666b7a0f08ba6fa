import { type ElementHandle, launch } from "puppeteer-core";
import { scratchFolder } from "../support/files.ts";
import { findProgram } from "../support/processes.ts";
import { type Browser, WINDOW } from "./browser.ts";

/** Through WebDriver BiDi, which Firefox speaks by itself. Debian has no geckodriver. */
export async function startFirefox(): Promise<Browser> {
  const firefox = await launch({
    browser: "firefox",
    executablePath: await findProgram("firefox-esr", "firefox"),
    env: { PATH: process.env.PATH, HOME: scratchFolder("home") },
    defaultViewport: WINDOW,
  });
  const page = await firefox.newPage();
  return {
    async open(url) {
      await page.goto(url);
    },
    async reload() {
      await page.reload();
    },
    evaluate: (script, argument = "") => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    async enter(selector, text) {
      await page.type(selector, text);
      await page.keyboard.press("Enter");
    },
    async pickFile(selector, path) {
      const input = (await page.$(selector)) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(path);
    },
    screenshot: () => page.screenshot(),
    [Symbol.asyncDispose]: () => firefox.close(),
  };
}

import { type Browser, chromium, type Page } from "playwright-core";
import { scratchFolder } from "./files.ts";
import { findProgram } from "./processes.ts";

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: await findProgram("chromium", "chromium-browser"),
    env: { PATH: process.env.PATH, HOME: scratchFolder("home") },
  });
}

export async function send(page: Page, question: string): Promise<void> {
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill(question);
  await box.press("Enter");
}

export function shown(page: Page, text: string): Promise<void> {
  return page.getByText(text).first().waitFor();
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { storybookTest } from "@storybook/addon-vitest/vitest-plugin";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import type { BrowserConfigOptions } from "vitest/node";
import { imageServerCommands } from "./tests/image-server.ts";

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need one of ${names.join(", ")} on PATH.`);
  return found;
}

function browser(name: string): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1280, height: 800 },
    provider: playwright({
      launchOptions: { executablePath: findChromium() },
    }),
    instances: [{ browser: "chromium", name }],
  };
}

const shared = { testTimeout: 60_000, fileParallelism: false };

export default defineConfig({
  test: {
    projects: [
      {
        extends: "./vite.config.ts",
        plugins: [storybookTest()],
        test: { ...shared, name: "stories", api: 6010, browser: browser("stories") },
      },
      {
        extends: "./vite.config.ts",
        test: {
          ...shared,
          name: "input",
          api: 6011,
          include: ["tests/*.test.tsx"],
          browser: { ...browser("input"), commands: imageServerCommands },
        },
      },
    ],
  },
});

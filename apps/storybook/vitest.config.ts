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

function browser(name: string, colorScheme: "light" | "dark"): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1280, height: 800 },
    provider: playwright({
      launchOptions: { executablePath: findChromium() },
      contextOptions: { colorScheme },
    }),
    instances: [{ browser: "chromium", name }],
  };
}

const shared = {
  testTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
  fileParallelism: false,
};

export default defineConfig({
  test: {
    projects: [
      // Every story runs in both schemes, since each ends with a check of its contrast.
      ...(["light", "dark"] as const).map((scheme, index) => ({
        extends: "./vite.config.ts",
        cacheDir: `node_modules/.vite/${scheme}`,
        plugins: [storybookTest()],
        test: {
          ...shared,
          name: scheme,
          api: { host: "127.0.0.1", port: 6010 + index },
          browser: browser(scheme, scheme),
        },
      })),
      {
        extends: "./vite.config.ts",
        test: {
          ...shared,
          name: "input",
          api: { host: "127.0.0.1", port: 6012 },
          include: ["tests/*.test.tsx"],
          browser: { ...browser("input", "light"), commands: imageServerCommands },
        },
      },
    ],
  },
});

import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: { "compacting-chat-ui": fileURLToPath(new URL("src/index.ts", import.meta.url)) },
  },
  test: {
    // By default one core stays idle, which is half of a small machine.
    maxWorkers: "100%",
    globals: true,
    environment: "jsdom",
    testTimeout: 60_000,
  },
});

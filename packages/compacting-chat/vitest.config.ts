import { defineConfig } from "vitest/config";

const source = (file: string): string => new URL(`src/${file}`, import.meta.url).pathname;

export default defineConfig({
  resolve: {
    alias: {
      "compacting-chat/core": source("core.ts"),
      "compacting-chat/server": source("server.ts"),
      "compacting-chat/sqlite": source("sqlite.ts"),
      "compacting-chat/postgres": source("postgres.ts"),
      "compacting-chat/storage": source("storage.ts"),
      "compacting-chat": source("index.ts"),
    },
  },
  test: {
    // By default one core stays idle, which is half of a small machine.
    maxWorkers: "100%",
    environment: "jsdom",
    globals: true,
    typecheck: { enabled: true, tsconfig: "test/tsconfig.types.json" },
    testTimeout: 30_000,
  },
});

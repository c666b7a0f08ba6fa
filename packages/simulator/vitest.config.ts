import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  // The SDK adds these headers to every request, whatever options it is given.
  test: { env: { ANTHROPIC_CUSTOM_HEADERS: "" } },
});

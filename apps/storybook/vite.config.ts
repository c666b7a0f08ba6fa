import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const pathOf = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

export default defineConfig({
  resolve: {
    alias: [
      // The route refuses to be bundled for a browser, where an app would leak its API key. Here it
      // talks to the simulator, so it is reached by its path.
      { find: "compacting-chat/server", replacement: pathOf("compacting-chat/server") },
      // The tables of props are read from the components' source.
      { find: /^compacting-chat-ui$/, replacement: pathOf("../../packages/ui/src/index.ts") },
    ],
    dedupe: ["react", "react-dom", "@tanstack/react-query"],
  },
  // A dependency that a stale cache lacks would reload the page in the middle of a test.
  optimizeDeps: { force: true },
});

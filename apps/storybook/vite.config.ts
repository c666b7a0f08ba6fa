import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  resolve: {
    // The route refuses to be bundled for a browser, where an app would leak its API key. Here it
    // talks to the simulator, so it is reached by its path.
    alias: {
      "compacting-chat/server": fileURLToPath(import.meta.resolve("compacting-chat/server")),
    },
    dedupe: ["react", "react-dom", "@tanstack/react-query"],
  },
  // A dependency that a stale cache lacks would reload the page in the middle of a test.
  optimizeDeps: { force: true },
});

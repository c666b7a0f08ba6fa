import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

// Joined here, so that the published stylesheet works from a plain <link> with one request.
const PARTS = [
  "theme",
  "controls",
  "list",
  "message",
  "markdown",
  "formula",
  "dock",
  "chat-list",
  "find",
];

const css = PARTS.map((part) => readFileSync(`src/styles/${part}.css`, "utf8")).join("\n");
mkdirSync("dist", { recursive: true });
writeFileSync("dist/styles.css", css);
// TypeScript checks that an import made for its side effects resolves.
writeFileSync("dist/styles.d.ts", "export {};\n");

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { note } from "../support/check.ts";
import type { App } from "./app.ts";

/** Node loads each entry point in the package's `exports`. */
export async function assertEntryPointsLoad(app: App): Promise<void> {
  const manifest = readFileSync(
    join(app.folder, "node_modules/compacting-chat/package.json"),
    "utf8",
  );
  const { exports } = JSON.parse(manifest) as { exports: object };
  const names = Object.keys(exports).map((path) => join("compacting-chat", path));
  const lines = names.map(
    (name, n) => `import * as entry${n} from "${name}";
if (Object.keys(entry${n}).length === 0) throw new Error("${name} exports nothing.");`,
  );
  app.write("entries.mjs", lines.join("\n"));
  await app.run("node", "entries.mjs");
  // The next build checks their types.
  app.write("entries.ts", lines.join("\n"));
  note(`Entry points: ${names.join(", ")}`);
}

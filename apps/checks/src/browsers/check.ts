import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { check } from "../support/check.ts";
import { buildPage, serveApp } from "./app.ts";
import { startFirefox } from "./firefox.ts";
import { doMainJob } from "./job.ts";
import { startWebKit } from "./webkit.ts";

/** `--screenshots FOLDER` saves what each browser showed last, also after a failure. */
const { screenshots } = parseArgs({ options: { screenshots: { type: "string" } } }).values;
const page = await buildPage();

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  await check(`Chat, swap, reload and attach in ${name}`, 240, async () => {
    using app = await serveApp(page);
    await using browser = await start();
    await browser.open(app.url);
    try {
      await doMainJob({ browser, sim: app.sim });
    } finally {
      if (screenshots) writeFileSync(join(screenshots, `${name}.png`), await browser.screenshot());
    }
  });
}

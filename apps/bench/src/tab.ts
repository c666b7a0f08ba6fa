import type { Page } from "playwright-core";
import type { Rig } from "./rig.ts";

export interface Cost {
  /** Main-thread CPU time. */
  cpuMs: number;
  /** Frames in which something changed, and forced layouts. */
  layouts: number;
  /** By the clock. */
  elapsedMs: number;
}

export interface Tab extends AsyncDisposable {
  page: Page;
  /** Loads the page anew, with its storage as it was. */
  reload: () => Promise<void>;
  costOf: (work: () => Promise<unknown>) => Promise<Cost>;
  /** Live bytes after a garbage collection. */
  heap: () => Promise<number>;
}

/** A page in a fresh browser profile: no cache, no storage, no compiled code. */
export async function openTab({ browser, url }: Rig, kind: "race" | "lab"): Promise<Tab> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  // Closing makes the benchmark fail, where it would wait for a turn that never ends.
  page.on("pageerror", (error) => void context.close({ reason: error.stack }));
  await page.goto(`${url}/index.html?${kind}`);
  await page.evaluate(() => ready);
  const cdp = await context.newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });

  async function read(): Promise<Cost> {
    const { metrics } = await cdp.send("Performance.getMetrics");
    const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value;
    // `ScriptDuration` would miss the work done as a stream is read.
    const cpuMs = metric("TaskDuration") * 1000;
    return { cpuMs, layouts: metric("LayoutCount"), elapsedMs: performance.now() };
  }

  return {
    page,
    async reload() {
      await page.reload();
      await page.evaluate(() => ready);
    },
    async costOf(work) {
      // The garbage of the setup is not the work's.
      await cdp.send("HeapProfiler.collectGarbage");
      const before = await read();
      await work();
      const after = await read();
      return {
        cpuMs: after.cpuMs - before.cpuMs,
        layouts: after.layouts - before.layouts,
        elapsedMs: after.elapsedMs - before.elapsedMs,
      };
    },
    async heap() {
      await cdp.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
      return usedSize + backingStorageSize;
    },
    [Symbol.asyncDispose]: () => context.close(),
  };
}

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { HOST } from "../support/processes.ts";

export interface Proxy extends Disposable {
  url: string;
  /**
   * Passes on the next request that holds this text, and resets its connection in place of the
   * answer's first byte. Resolves to whether that connection had been used before.
   */
  resetOnce(text: string): Promise<boolean>;
  /** Resets every open connection. */
  dropAll(): void;
}

/** Relays TCP to a loopback server, byte for byte. */
export async function startProxy(targetUrl: string): Promise<Proxy> {
  const browsers = new Set<Socket>();
  let trap: { text: string; resolve: (wasKeptAlive: boolean) => void } | undefined;

  function relay(browser: Socket): void {
    const route = connect(Number(new URL(targetUrl).port), HOST);
    let hasAnswered = false;
    let sprung: typeof trap;
    browsers.add(browser);
    browser.on("data", (chunk) => {
      if (trap && chunk.includes(trap.text)) [sprung, trap] = [trap, undefined];
      route.write(chunk);
    });
    route.on("data", (chunk) => {
      if (sprung) {
        browser.resetAndDestroy();
        return sprung.resolve(hasAnswered);
      }
      hasAnswered = true;
      browser.write(chunk);
    });
    // An error is followed by `close`.
    route.on("error", () => {}).on("close", () => browser.end());
    browser.on("error", () => {});
    browser.on("close", () => {
      browsers.delete(browser);
      route.destroy();
    });
  }

  function dropAll(): void {
    for (const browser of browsers) browser.resetAndDestroy();
  }

  const server = createServer(relay).listen(0, HOST);
  await once(server, "listening");
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    resetOnce: (text) => new Promise((resolve) => (trap = { text, resolve })),
    dropAll,
    [Symbol.dispose]() {
      server.close();
      dropAll();
    },
  };
}

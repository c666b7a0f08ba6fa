import { once } from "node:events";
import { execa } from "execa";
import { scratchFolder } from "../support/files.ts";
import { findProgram, freePort, HOST, serve } from "../support/processes.ts";
import { type Browser, WINDOW } from "./browser.ts";

const ENTER_KEY = "\ue007";

/** Through classic WebDriver, on a virtual display: WebKitGTK has no headless mode. */
export async function startWebKit(): Promise<Browser> {
  const port = await freePort();
  // Xvfb picks a free display, prints its number, and ends with this process.
  const xvfb = execa(
    await findProgram("Xvfb"),
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
    { reject: false },
  );
  const [display] = (await once(xvfb.stdout, "data")) as [Buffer];
  const webDriver = [await findProgram("WebKitWebDriver"), `--host=${HOST}`, `--port=${port}`];
  const driver = await serve(webDriver, port, {
    env: { HOME: scratchFolder("home"), DISPLAY: `:${String(display).trim()}` },
  });

  async function call<Value = void>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`${driver.url}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebDriver's ${path} failed: ${JSON.stringify(value)}`);
    return value;
  }

  const { sessionId } = await call<{ sessionId: string }>("POST", "", { capabilities: {} });
  function command<Value = void>(path: string, body: object = {}): Promise<Value> {
    return call("POST", `/${sessionId}/${path}`, body);
  }
  async function onElement(selector: string, action: string, body?: object): Promise<void> {
    const found = await command<object>("element", { using: "css selector", value: selector });
    await command(`element/${Object.values(found)[0]}/${action}`, body);
  }

  await command("window/rect", WINDOW);
  return {
    open: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script, argument = "") =>
      command("execute/sync", {
        script: `return (${String(script)})(arguments[0])`,
        args: [argument],
      }),
    click: (selector) => onElement(selector, "click"),
    enter: (selector, text) => onElement(selector, "value", { text: text + ENTER_KEY }),
    pickFile: (selector, path) => onElement(selector, "value", { text: path }),
    screenshot: async () =>
      Buffer.from(await call<string>("GET", `/${sessionId}/screenshot`), "base64"),
    async [Symbol.asyncDispose]() {
      await call("DELETE", `/${sessionId}`).finally(() => driver[Symbol.asyncDispose]());
      xvfb.kill();
      await xvfb;
    },
  };
}

import type { Block } from "compacting-chat";
import type { Browser, BrowserContext } from "playwright-core";
import { test as base, inject } from "vitest";
import { launchChromium, PLAIN_HOST } from "./chromium.ts";
import { Tab } from "./tab.ts";

export interface RouteRequest {
  kind: "reply" | "summary" | "tool";
  messages: { role: string; content: string | Block[] }[];
}

export interface Demo {
  /** Opens a tab on a new chat, with instant replies and summaries. */
  open(): Promise<Tab>;
  /** As `open`, with the chat saved in the browser. Its requests then carry their messages. */
  openInBrowser(host?: string): Promise<Tab>;
  /** Opens a second tab on the chat that `tab` shows. */
  duplicate(tab: Tab): Promise<Tab>;
  /** What the tabs have sent to the routes. */
  sent(kind: RouteRequest["kind"]): RouteRequest[];
  /** Keeps summaries open until the returned function is called. */
  holdSummaries(): () => void;
}

/** Every test also fails on a console error, or on a request to another host. */
export const test = base.extend<{ browser: Browser; demo: Demo }>({
  browser: [
    // oxlint-disable-next-line no-empty-pattern -- vitest finds a fixture's needs in this pattern
    async ({}, provide) => {
      const browser = await launchChromium();
      await provide(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  async demo({ browser }, provide) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    context.setDefaultTimeout(45_000);
    const problems = watchForProblems(context);
    await provide(await demoIn(context));
    await context.close();
    if (problems.length > 0) throw new Error(problems.join("\n"));
  },
});

function watchForProblems(context: BrowserContext): string[] {
  const problems: string[] = [];
  context.on("console", (message) => {
    // The route refuses a request that was on its way when the chat was deleted.
    const isLateRequest = message.text().includes("409 (Conflict)");
    if (message.type() === "error" && !isLateRequest) problems.push(message.text());
  });
  context.on("weberror", (event) => problems.push(String(event.error())));
  context.on("request", (request) => {
    // Blob and data addresses have no host.
    const isLocal = ["", "127.0.0.1", PLAIN_HOST].includes(new URL(request.url()).hostname);
    if (!isLocal) problems.push(`A request to ${request.url()}`);
  });
  return problems;
}

async function demoIn(context: BrowserContext): Promise<Demo> {
  const requests: RouteRequest[] = [];
  let hold = Promise.resolve();
  await context.route("**/api/*", async (route) => {
    const request = route.request().postDataJSON() as RouteRequest;
    requests.push(request);
    if (request.kind === "summary") await hold;
    await route.continue();
  });

  async function visit(url: string): Promise<Tab> {
    const page = await context.newPage();
    await page.goto(url);
    return new Tab(page);
  }

  async function open(host: string, query: string): Promise<Tab> {
    const tab = await visit(`http://${host}:${inject("port")}/${query}`);
    // Shown once storage has been read, so the page is hydrated by then.
    await tab.page.getByRole("heading", { name: "What shall we cook?" }).waitFor();
    await tab.choose("Reply speed", "Instant");
    await tab.slide("Summary delay", 0);
    return tab;
  }

  return {
    open: () => open("127.0.0.1", ""),
    openInBrowser: (host = "127.0.0.1") => open(host, "?saved=browser"),
    duplicate: (tab) => visit(tab.page.url()),
    sent: (kind) => requests.filter((request) => request.kind === kind),
    holdSummaries() {
      const { promise, resolve } = Promise.withResolvers<void>();
      hold = promise;
      return resolve;
    },
  };
}

/** The text of each of the person's messages in a request. */
export function questionsIn(request: RouteRequest | undefined): string[] {
  return blocksIn(request).flatMap((block) => (block.type === "text" ? [block.text] : []));
}

export function blocksIn(request: RouteRequest | undefined): Block[] {
  const said = request?.messages.filter(({ role }) => role === "user") ?? [];
  return said.flatMap(({ content }) => content as Block[]);
}

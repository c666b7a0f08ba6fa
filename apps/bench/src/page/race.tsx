import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import { squeeze, transcript } from "../fixtures.ts";
import type { Expected } from "../replies.ts";
import { withPhotos } from "./photos.ts";
import { type AppProps, painted, takeTurn, whenBusyIs } from "./turn.ts";

// Loaded on demand, so that a page holds one library.
const APPS = {
  floor: async () => (await import("./apps/floor.tsx")).App,
  ours: async () => (await import("./apps/ours.tsx")).ByIds,
  "ours-grouped": async () => (await import("./apps/ours.tsx")).ByGroups,
  "ours-map": async () => (await import("./apps/ours.tsx")).ByMessages,
  "our-chat": async () => (await import("./apps/our-chat.tsx")).App,
  "ai-sdk": async () => (await import("./apps/ai-sdk.tsx")).App,
  "ai-sdk-markdown": async () => (await import("./apps/ai-sdk-markdown.tsx")).App,
  tanstack: async () => (await import("./apps/tanstack.tsx")).App,
  "tanstack-server": async () => (await import("./apps/tanstack.tsx")).ServerModeApp,
  "assistant-ui-markdown": async () => (await import("./apps/assistant-ui-markdown.tsx")).App,
  "assistant-ui": async () => (await import("./apps/assistant-ui.tsx")).App,
} satisfies Record<string, () => Promise<ComponentType<AppProps>>>;

export interface Setup extends Omit<AppProps, "history"> {
  app: keyof typeof APPS;
  messages: number;
  /** How many of the last questions have a photo. */
  photos?: number;
  /** How many of the oldest rows are mounted but not laid out. */
  hidden?: number;
}

const PATIENCE_MS = 10_000;
/** As `<Chat>`, streamdown and react-shiki each colour it. */
const COLOURED_CODE = 'pre:has(.hljs-keyword, [style*="--sdm-c: #"], .line [style*="color"])';

let longestTask = 0;
let firstTokenMs = 0;

/** One turn in one library's app. */
export const race = {
  async mount({ app, messages, photos = 0, hidden = 0, ...props }: Setup): Promise<void> {
    const App = await APPS[app]();
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = `.row:nth-child(-n + ${hidden}) { display: none }`;
    const history = await withPhotos(transcript(messages), photos);
    createRoot(document.getElementById("root")!).render(<App history={history} {...props} />);
    await whenBusyIs(false);
    do await painted();
    while (lastText() !== squeeze(history.at(-1)!.text));
    // What a library puts off after mounting is not part of the turn.
    await new Promise((resolve) => requestIdleCallback(resolve));
  },

  /** Resolves once the whole reply is painted. */
  async send(text: string, expected: Expected): Promise<void> {
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    timeFirstToken(text);
    await takeTurn(text);
    // Colours and formulas may come after the text.
    const deadline = performance.now() + PATIENCE_MS;
    do {
      await painted();
      if (performance.now() > deadline) throw new Error(`Wrong reply: ${lastText().slice(-80)}`);
    } while (!isShown(expected));
  },

  outcome: () => ({ longestTask, firstTokenMs }),
};

function isShown({ text, steps }: Expected): boolean {
  if (steps === undefined) return lastText() === squeeze(text);
  const count = (selector: string): number => lastRow()!.querySelectorAll(selector).length;
  return (
    lastText().endsWith(squeeze(text)) &&
    count("table") === steps &&
    count("math") === 2 * steps &&
    count(COLOURED_CODE) === steps
  );
}

/** The reply has begun when the last row holds text that is new and is not the question. */
function timeFirstToken(question: string): void {
  const known = ["", lastText(), squeeze(question)];
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (known.includes(lastText())) return;
    firstTokenMs = performance.now() - start;
    observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

function lastRow(): Element | undefined {
  const rows = document.querySelectorAll("[role=log] article");
  return rows[rows.length - 1];
}

function lastText(): string {
  const row = lastRow();
  return squeeze((row?.querySelector(".cc-markdown") ?? row)?.textContent ?? "");
}

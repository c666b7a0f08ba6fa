import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import { squeeze, transcript } from "../fixtures.ts";
import { shownLengths } from "./markup.tsx";
import { type AppProps, painted, takeTurn, whenBusyIs } from "./turn.ts";

// Loaded on demand, so that a page holds one library.
const APPS = {
  floor: async () => (await import("./apps/floor.tsx")).App,
  ours: async () => (await import("./apps/ours.tsx")).ByIds,
  "ours-grouped": async () => (await import("./apps/ours.tsx")).ByGroups,
  "ours-map": async () => (await import("./apps/ours.tsx")).ByMessages,
  "our-chat": async () => (await import("./apps/our-chat.tsx")).App,
  "ai-sdk": async () => (await import("./apps/ai-sdk.tsx")).App,
  tanstack: async () => (await import("./apps/tanstack.tsx")).App,
  "assistant-ui": async () => (await import("./apps/assistant-ui.tsx")).App,
} satisfies Record<string, () => Promise<ComponentType<AppProps>>>;

export interface Setup extends Omit<AppProps, "history"> {
  app: keyof typeof APPS;
  messages: number;
  /** How many of the oldest rows are mounted but not laid out. */
  hidden?: number;
}

let longestTask = 0;
let firstTokenMs = 0;

/** One turn in one library's app. */
export const race = {
  async mount({ app, messages, hidden = 0, ...props }: Setup): Promise<void> {
    const App = await APPS[app]();
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = `.row:nth-child(-n + ${hidden}) { display: none }`;
    const history = transcript(messages);
    createRoot(document.getElementById("root")!).render(<App history={history} {...props} />);
    await whenBusyIs(false);
    do await painted();
    while (lastText() !== squeeze(history.at(-1)!.text));
    // What a library puts off after mounting is not part of the turn.
    await new Promise((resolve) => requestIdleCallback(resolve));
  },

  async send(text: string): Promise<void> {
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    timeFirstToken(text);
    await takeTurn(text);
    await painted();
  },

  outcome: () => ({ text: lastText(), longestTask, firstTokenMs, inputsShown: shownLengths.size }),
};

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

function lastText(): string {
  const rows = document.querySelectorAll("[role=log] article");
  const last = rows[rows.length - 1];
  return squeeze((last?.querySelector(".cc-markdown") ?? last)?.textContent ?? "");
}

import { createRoot } from "react-dom/client";
import { painted } from "../../page/turn.ts";
import type { RouteConfig } from "../server/main.ts";

export interface AppProps extends Pick<RouteConfig, "library"> {
  id: string;
  throttle?: number;
}

declare global {
  var savedChat: { mount: typeof mount; shown: typeof shown };
}

const root = document.getElementById("root")!;

/** Resolves to the time at which the app, with its code loaded, began to render. */
async function mount(props: AppProps): Promise<number> {
  const App =
    props.library === "ours"
      ? (await import("./ours.tsx")).App
      : await (await import("./ai-sdk.tsx")).appOf(props.id);
  createRoot(root).render(<App {...props} />);
  return performance.now();
}

/** Resolves to the time at which the last message is painted with this text. */
async function shown(text: string): Promise<number> {
  await new Promise<void>((resolve) => {
    const check = (): unknown => root.lastElementChild?.textContent === text && resolve();
    new MutationObserver(check).observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    check();
  });
  await painted();
  return performance.now();
}

globalThis.savedChat = { mount, shown };

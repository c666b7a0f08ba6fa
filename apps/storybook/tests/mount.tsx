import { type ChatOptions, type ChatStore, useCompactingChat } from "compacting-chat";
import type { Simulator } from "compacting-chat-simulator";
import { Chat, type ChatProps } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import { type ReactElement, StrictMode, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { onTestFinished } from "vitest";
import { createBackend, type RouteOptions } from "../stories/support/backend.ts";

interface Mounted {
  simulator: Simulator;
  store: ChatStore;
  log: HTMLElement;
}

export async function mount(
  options: ChatOptions,
  props?: Partial<ChatProps>,
  route?: RouteOptions,
): Promise<Mounted> {
  const { simulator, fetch } = createBackend(route);
  const mounted = Promise.withResolvers<ChatStore>();
  function App(): ReactElement {
    const chat = useCompactingChat({ ...options, fetch });
    useEffect(() => mounted.resolve(chat.store), [chat.store]);
    return <Chat chat={chat} {...props} />;
  }

  document.body.style.margin = "0";
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  onTestFinished(() => {
    root.unmount();
    container.remove();
    getSelection()?.removeAllRanges();
  });
  const store = await mounted.promise;
  return { simulator, store, log: container.querySelector("[role=log]")! };
}

/** Resolves once what `read` returns has been the same for ten frames. */
export async function settled<T>(read: () => T): Promise<T> {
  let value = read();
  for (let frames = 0; frames < 10; frames++) {
    await new Promise(requestAnimationFrame);
    if (JSON.stringify(read()) !== JSON.stringify(value)) [value, frames] = [read(), 0];
  }
  return value;
}

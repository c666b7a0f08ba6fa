import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { renderHook } from "@testing-library/react";
import { useCompactingChat } from "compacting-chat";
import { beforeEach } from "vitest";
import { createRoute, outline } from "./route.ts";
import { liveView, until } from "./store.ts";

export * from "./store.ts";

// A chat changes on its own schedule. Tests wait for those changes rather than wrap them in `act`.
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

/** Mounts the hook, as one tab of a browser would. */
export function mountChat(route, options: any = {}, queryClient = new QueryClient()) {
  const events: any[] = [];
  const hook = renderHook(
    (props) =>
      useCompactingChat({ fetch: route.fetch, onEvent: (event) => events.push(event), ...props }),
    {
      initialProps: options,
      wrapper: ({ children }) => (
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      ),
    },
  );

  const chat = liveView(hook.result.current.store);

  const waitFor = (test) => until(hook.result.current.store, test);

  return {
    chat,
    hook,
    queryClient,
    until: waitFor,
    events: (type) => events.filter((event) => event.type === type),
    shown: () => outline(hook.result.current.store.getState().messages),
    loaded: () => waitFor(({ isHydrating }) => !isHydrating),
    settled: () => waitFor(({ compaction }) => compaction.status !== "running"),
    /** One turn for each number: "q1" is answered by thinking and "a1". */
    turns: async (...numbers) => {
      for (const number of numbers) {
        route.sim.reply(`a${number}`);
        await hook.result.current.sendMessage(`q${number}`);
      }
    },
  };
}

export function setup({ route: routeOptions = {}, simulator = {}, ...options }: any = {}) {
  const route = createRoute(routeOptions, simulator);
  return { route, sim: route.sim, ...mountChat(route, options) };
}

import { bundleSize, HOOK, HOOK_BUDGET } from "../bundle-size.ts";
import { beats, bytes } from "../report/format.ts";
import type { Scenario } from "../scenario.ts";

const OURS = {
  "compacting-chat": HOOK,
  "compacting-chat, with a `QueryClient` and its provider": `${HOOK}
    export { QueryClient, QueryClientProvider } from "@tanstack/react-query";`,
  "compacting-chat, with `<Chat>`, less its stylesheet": `${HOOK}
    export { Chat } from "compacting-chat-ui";`,
};

const PEERS = {
  "AI SDK": 'export { useChat } from "@ai-sdk/react";',
  "TanStack AI": 'export { useChat, fetchServerSentEvents } from "@tanstack/ai-react";',
  "assistant-ui": `export { useChatRuntime } from "@assistant-ui/ai-sdk";
    export { AssistantRuntimeProvider, MessagePrimitive, ThreadPrimitive } from "@assistant-ui/react";`,
};

export const bundle: Scenario = async () => {
  const table = [["Library", "With the page", "On demand"]];
  const sizes = new Map<string, number>();
  for (const [name, source] of Object.entries({ ...OURS, ...PEERS })) {
    const { eager, lazy } = await bundleSize(source);
    sizes.set(name, eager);
    table.push([name, bytes(eager), lazy ? bytes(lazy) : "none"]);
  }
  const ours = sizes.get("compacting-chat")!;
  const least = Math.min(...Object.keys(PEERS).map((name) => sizes.get(name)!));
  const goal = `${bytes(HOOK_BUDGET)} at most`;
  return {
    table,
    goals: [
      beats("Hook bundle, against the smallest peer", 2.5, ours, least),
      { work: "Hook bundle, in CI", goal, measured: bytes(ours), isMet: ours <= HOOK_BUDGET },
    ],
  };
};

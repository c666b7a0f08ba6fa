import { type BundleSize, bundleSize, HOOK, HOOK_BUDGET } from "../bundle-size.ts";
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
  const sizes = new Map<string, BundleSize>();
  for (const [name, source] of Object.entries({ ...OURS, ...PEERS })) {
    sizes.set(name, await bundleSize(source, source.includes("QueryClient")));
  }
  const ours = sizes.get("compacting-chat")!;
  const least = (part: "eager" | "total"): number =>
    Math.min(...Object.keys(PEERS).map((name) => sizes.get(name)![part]));
  return {
    table: [
      ["Library", "First download", "With lazy chunks"],
      ...[...sizes].map(([name, { eager, total }]) => [name, bytes(eager), bytes(total)]),
    ],
    goals: [
      beats("Hook bundle, first download", 2.5, ours.eager, least("eager")),
      beats("Hook bundle, with lazy chunks", 2.5, ours.total, least("total")),
      {
        work: "Hook bundle, first download, against the budget",
        goal: `${bytes(HOOK_BUDGET)} at most`,
        measured: bytes(ours.eager),
        isMet: ours.eager <= HOOK_BUDGET,
      },
    ],
  };
};

import { type BundleSize, bundleSize, HOOK } from "../bundle-size.ts";
import { beats, bytes } from "../report/format.ts";
import type { Goal, Scenario } from "../scenario.ts";

const CHAT = `${HOOK} export { Chat } from "compacting-chat-ui";`;
const AI_SDK = 'export { useChat } from "@ai-sdk/react";';
/** `streamdown/core` is the smaller entry. It shows HTML as text, as `<Chat>` does. */
const AI_SDK_LIST = `${AI_SDK}
  export { Streamdown } from "streamdown/core";
  export { useVirtualizer } from "@tanstack/react-virtual";`;
const AI_SDK_CHAT = `${AI_SDK_LIST}
  export { code } from "@streamdown/code";
  export { math } from "@streamdown/math";`;

const SOURCES = {
  "compacting-chat": HOOK,
  "compacting-chat, with a `QueryClient` and its provider": `${HOOK}
    export { QueryClient, QueryClientProvider } from "@tanstack/react-query";`,
  "compacting-chat, with `<Chat>`": CHAT,
  "AI SDK": AI_SDK,
  "AI SDK, with streamdown and a virtual list": AI_SDK_LIST,
  "The same, with streamdown's plugins for code and maths": AI_SDK_CHAT,
  "TanStack AI": 'export { useChat, fetchServerSentEvents } from "@tanstack/ai-react";',
  "assistant-ui": `export { useChatRuntime } from "@assistant-ui/ai-sdk";
    export { AssistantRuntimeProvider, MessagePrimitive, ThreadPrimitive } from "@assistant-ui/react";`,
};

export const bundle: Scenario = async () => {
  const sizes = new Map<string, BundleSize>();
  const rows: string[][] = [];
  for (const [name, source] of Object.entries(SOURCES)) {
    const size = await bundleSize(source, source.includes("QueryClient"));
    sizes.set(source, size);
    rows.push([name, bytes(size.eager), bytes(size.total)]);
  }
  const firstDownload = (source: string): number => sizes.get(source)!.eager;
  return {
    table: [["Library", "First download", "With lazy chunks"], ...rows],
    goals: [
      atMost("First download of the hook", 29_000, firstDownload(HOOK)),
      atMost("First download with `<Chat>`", 85_000, firstDownload(CHAT)),
      beats(
        "The same, against AI SDK with streamdown, its plugins and a virtual list",
        2,
        firstDownload(CHAT),
        firstDownload(AI_SDK_CHAT),
      ),
    ],
  };
};

function atMost(work: string, limit: number, size: number): Goal {
  return { work, goal: `${bytes(limit)} at most`, measured: bytes(size), isMet: size <= limit };
}

import type { QueryClient } from "@tanstack/react-query";
import { createLiveChat } from "./live-chat.ts";
import type { ChatOptions, ToolInputs } from "./options.ts";
import type { ChatStore } from "./state.ts";

export interface CreateChatOptions<
  Tools extends ToolInputs = Record<string, never>,
> extends ChatOptions<Tools> {
  /** The client whose cache shows the compaction. Default: one of the chat's own. */
  queryClient?: QueryClient;
}

export interface Chat extends ChatStore {
  /** Stops following other tabs and devices. Work that is under way goes on. */
  close: () => void;
}

/** A chat that needs no DOM and no render. It starts loading at once. */
export function createChat<Tools extends ToolInputs = Record<string, never>>({
  queryClient,
  ...options
}: CreateChatOptions<Tools> = {}): Chat {
  const getOptions = (): ChatOptions => options as ChatOptions;
  const { store, open, close } = createLiveChat({
    getOptions,
    queryClient,
    isSuspended: () => false,
  });
  open();
  return { ...store, close };
}

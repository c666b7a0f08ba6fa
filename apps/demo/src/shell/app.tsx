"use client";
import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Conversation } from "./conversation.tsx";
import { queryClient, useListUpdates } from "./saved-chats.ts";
import { Sidebar } from "./sidebar.tsx";
import { useChatId } from "./use-chat-id.ts";

export function App({ newChatId }: { newChatId: string }): ReactElement {
  const id = useChatId(newChatId);
  useListUpdates();
  return (
    <QueryClientProvider client={queryClient}>
      <div className="app">
        <Sidebar openId={id} />
        <Conversation key={id} id={id} />
      </div>
    </QueryClientProvider>
  );
}

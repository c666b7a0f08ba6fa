"use client";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { hrefOf, useOpenChat } from "./address.ts";
import { Conversation } from "./conversation.tsx";
import { Sidebar } from "./sidebar.tsx";

export function App({ newChatId }: { newChatId: string }): ReactElement {
  const [queryClient] = useState(() => new QueryClient());
  const open = useOpenChat(newChatId);
  return (
    <QueryClientProvider client={queryClient}>
      <div className="app">
        <Sidebar {...open} />
        <Conversation key={hrefOf(open)} {...open} />
      </div>
    </QueryClientProvider>
  );
}

import { QueryClient, QueryClientProvider, useIsMutating } from "@tanstack/react-query";
import { useCompactingChat } from "compacting-chat";
import { Chat } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import { type ReactNode, StrictMode, version } from "react";
import { createRoot } from "react-dom/client";
// The check writes this file from the README.
import Page from "../app/page";

function Status(): ReactNode {
  return <header>{`React ${parseInt(version)}, mutations: ${useIsMutating()}`}</header>;
}

function FinishedChat(): ReactNode {
  return <Chat chat={useCompactingChat()} />;
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <QueryClientProvider client={new QueryClient()}>
      <Status />
      {location.search === "?ui" ? <FinishedChat /> : <Page />}
    </QueryClientProvider>
  </StrictMode>,
);

import { useCompactingChat } from "compacting-chat";
import { Chat } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import { indexedDbStorage } from "compacting-chat/storage";
import { type ReactElement, StrictMode } from "react";
import { createRoot } from "react-dom/client";

const storage = indexedDbStorage();

function App(): ReactElement {
  return <Chat chat={useCompactingChat({ id: "chat", storage })} />;
}

// Classic WebDriver reports no errors of the page, so the page keeps them, across reloads too.
function keep(error: unknown): void {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${String(error)}\n`;
}
addEventListener("error", ({ message }) => keep(message));
addEventListener("unhandledrejection", ({ reason }) => keep(reason));

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

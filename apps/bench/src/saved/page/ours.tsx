import { useCompactingChat } from "compacting-chat";
import { serverStorage } from "compacting-chat/storage";
import type { ReactElement } from "react";
import { Conversation } from "./conversation.tsx";
import type { AppProps } from "./main.tsx";

export function App({ id }: AppProps): ReactElement {
  const { messages, sendMessage } = useCompactingChat({
    id,
    scope: "visitor",
    storage: serverStorage(),
  });
  const parts = messages.map(({ content }) => content);
  return <Conversation messages={parts} onSend={sendMessage} />;
}

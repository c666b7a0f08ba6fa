import { useCompactingChat } from "compacting-chat";
import {
  ChatRoot,
  type ChatRootProps,
  Composer,
  ContextMeter,
  ErrorNotice,
  MessageList,
  MessageQueue,
} from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat(props: Omit<ChatRootProps, "chat">): ReactElement {
  const chat = useCompactingChat();
  return (
    <ChatRoot chat={chat} {...props}>
      <header style={{ display: "flex", alignItems: "center", padding: "0.5rem 1rem" }}>
        <strong>Lisbon in May</strong>
        <ContextMeter />
      </header>
      <MessageList />
      <div className="cc-dock">
        <ErrorNotice />
        <MessageQueue />
        <Composer />
      </div>
    </ChatRoot>
  );
}

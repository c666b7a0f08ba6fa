import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, MessageList, MessageQueue } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat(): ReactElement {
  const chat = useCompactingChat();
  return (
    <ChatRoot chat={chat}>
      <MessageList />
      <div className="cc-dock">
        <MessageQueue />
        <Composer />
      </div>
    </ChatRoot>
  );
}

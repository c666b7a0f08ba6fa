import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, MessageList, type MessageListProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat(props: MessageListProps): ReactElement {
  const chat = useCompactingChat();
  return (
    <ChatRoot chat={chat}>
      <MessageList {...props} />
      <div className="cc-dock">
        <Composer />
      </div>
    </ChatRoot>
  );
}

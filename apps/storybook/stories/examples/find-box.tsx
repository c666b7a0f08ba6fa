import { type InitialMessage, useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, FindBox, MessageList } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat({ messages }: { messages: InitialMessage[] }): ReactElement {
  const chat = useCompactingChat({ initialMessages: messages });
  return (
    <ChatRoot chat={chat}>
      <FindBox />
      <MessageList />
      <div className="cc-dock">
        <Composer />
      </div>
    </ChatRoot>
  );
}

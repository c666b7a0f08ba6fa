import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, type ComposerProps, MessageList } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat(props: ComposerProps): ReactElement {
  const chat = useCompactingChat();
  return (
    <ChatRoot chat={chat}>
      <MessageList />
      <div className="cc-dock">
        <Composer {...props} />
      </div>
    </ChatRoot>
  );
}

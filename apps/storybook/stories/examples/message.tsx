import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Message, type MessageProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

// In a list of your own, `message` is one of `chat.messages`.
export function OneMessage({ message }: MessageProps): ReactElement {
  return (
    <ChatRoot chat={useCompactingChat()} style={{ padding: "1.5rem" }}>
      <Message message={message} />
    </ChatRoot>
  );
}

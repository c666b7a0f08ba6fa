import { useCompactingChat } from "compacting-chat";
import { Chat, type ChatProps } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import type { ReactElement } from "react";

export function MyChat(props: Omit<ChatProps, "chat">): ReactElement {
  const chat = useCompactingChat();
  return <Chat chat={chat} {...props} />;
}

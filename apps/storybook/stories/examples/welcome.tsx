import { useCompactingChat } from "compacting-chat";
import { Chat, Welcome, type WelcomeProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat(props: WelcomeProps): ReactElement {
  return <Chat chat={useCompactingChat()} empty={<Welcome {...props} />} />;
}

import { Transcript, type TranscriptProps } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import type { ReactElement } from "react";

// On a server, `messages` comes from `await database.readChat({ userId, chatId })`.
export function SharedChat({ messages }: Pick<TranscriptProps, "messages">): ReactElement {
  return (
    <main className="page">
      <Transcript messages={messages} />
    </main>
  );
}

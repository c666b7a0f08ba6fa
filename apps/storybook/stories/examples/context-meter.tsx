import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, ContextMeter, MessageList } from "compacting-chat-ui";
import type { ReactElement } from "react";

export function MyChat({ atTokens }: { atTokens: number }): ReactElement {
  const chat = useCompactingChat({ compaction: { atTokens } });
  return (
    <ChatRoot chat={chat}>
      <MessageList />
      <div className="cc-dock">
        <Composer>
          <ContextMeter />
        </Composer>
      </div>
    </ChatRoot>
  );
}

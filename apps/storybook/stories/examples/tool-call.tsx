import { useCompactingChat } from "compacting-chat";
import { ChatRoot, ToolCall, type ToolCallProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

// In a chat, `Message` passes these props, also to a `components.ToolCall` of your own.
export function OneCall(props: ToolCallProps): ReactElement {
  return (
    <ChatRoot chat={useCompactingChat()} style={{ padding: "1.5rem" }}>
      <ToolCall {...props} />
    </ChatRoot>
  );
}

import { useCompactingChat } from "compacting-chat";
import { Chat, type MessageActionsProps } from "compacting-chat-ui";
import type { ReactElement, ReactNode } from "react";

function Vote({ message, setMetadata }: MessageActionsProps): ReactNode {
  if (message.role !== "assistant") return null;
  const isHelpful = message.metadata === "helpful";
  return (
    <button
      type="button"
      className="cc-button vote"
      aria-pressed={isHelpful}
      onClick={() => setMetadata(isHelpful ? undefined : "helpful")}
    >
      Helpful
    </button>
  );
}

export function ChatWithVotes(): ReactElement {
  return <Chat chat={useCompactingChat()} components={{ MessageActions: Vote }} showTimes />;
}

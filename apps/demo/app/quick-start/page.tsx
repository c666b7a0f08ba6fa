"use client";
import { useCompactingChat } from "compacting-chat";
import { Chat } from "compacting-chat-ui";
import type { ReactElement } from "react";

export default function Page(): ReactElement {
  // Low, so that a few turns compact. The default is 100,000.
  const chat = useCompactingChat({ compaction: { atTokens: 1200 } });
  return <Chat chat={chat} />;
}

import { useCompactingChat } from "compacting-chat";
import { ChatRoot, Composer, MessageList, SetupNotice } from "compacting-chat-ui";
import type { ReactElement } from "react";

const labels = { setups: { guide: "City guide", critic: "Food critic" } };

export function MyChat(): ReactElement {
  const chat = useCompactingChat({ initialSetup: "guide" });
  const other = chat.setup === "guide" ? "critic" : "guide";
  return (
    <ChatRoot chat={chat} labels={labels}>
      <MessageList />
      <div className="cc-dock">
        <SetupNotice />
        <Composer>
          <button type="button" className="cc-button" onClick={() => void chat.switchSetup(other)}>
            Switch persona
          </button>
        </Composer>
      </div>
    </ChatRoot>
  );
}

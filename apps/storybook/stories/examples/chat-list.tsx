import { useCompactingChat } from "compacting-chat";
import { Chat, ChatList } from "compacting-chat-ui";
import { indexedDbStorage } from "compacting-chat/storage";
import { type ReactElement, useState } from "react";

export const storage = indexedDbStorage({ name: "trips" });

export function MyChats(): ReactElement {
  const [id, setId] = useState<string>(() => crypto.randomUUID());
  const chat = useCompactingChat({ id, storage });
  const startNew = (): void => setId(crypto.randomUUID());
  return (
    <>
      <aside className="sidebar">
        <button type="button" className="cc-button" onClick={startNew}>
          New chat
        </button>
        <ChatList
          storage={storage}
          activeId={id}
          onSelect={setId}
          onDelete={(deleted) => deleted === id && startNew()}
        />
      </aside>
      <Chat chat={chat} />
    </>
  );
}

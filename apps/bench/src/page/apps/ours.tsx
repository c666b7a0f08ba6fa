import {
  type ChatMessage,
  type ChatStore,
  type CompactingChat,
  useChatMessage,
  useCompactingChat,
} from "compacting-chat";
import { memo, type ReactElement, useEffect, useMemo } from "react";
import { chunk } from "simple-statistics";
import { toInitialMessages } from "../../fixtures.ts";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";

export function useOurChat({ history, saved }: AppProps): CompactingChat {
  const initialMessages = useMemo(
    () => (saved ? [] : toInitialMessages(history)),
    [history, saved],
  );
  const chat = useCompactingChat({ initialMessages });
  const { importChat, sendMessage, status, compaction } = chat;
  useEffect(() => void (saved && importChat(saved)), [importChat, saved]);
  // A summary that the turn sets off counts as part of it.
  const isBusy = ["submitted", "streaming"].includes(status) || compaction.status === "running";
  useControls(sendMessage, isBusy);
  return chat;
}

export function ByIds(props: AppProps): ReactElement {
  const { messageIds, store } = useOurChat(props);
  return (
    <List>
      {messageIds.map((id) => (
        <MessageById key={id} store={store} id={id} />
      ))}
    </List>
  );
}

/** React visits every sibling of a row that changes. In nested arrays, a row has few of them. */
export function ByGroups(props: AppProps): ReactElement {
  const { messageIds, store } = useOurChat(props);
  return (
    <List>
      {chunk(messageIds, 100).map((ids) =>
        ids.map((id) => <MessageById key={id} store={store} id={id} />),
      )}
    </List>
  );
}

export function ByMessages(props: AppProps): ReactElement {
  const { messages } = useOurChat(props);
  return (
    <List>
      {messages.map((message) => (
        <Message key={message.id} message={message} />
      ))}
    </List>
  );
}

const MessageById = memo(function MessageById({ store, id }: { store: ChatStore; id: string }) {
  return <Row>{useChatMessage(store, id)?.content.map(show)}</Row>;
});

const Message = memo(function Message({ message }: { message: ChatMessage }) {
  return <Row>{message.content.map(show)}</Row>;
});

function show(block: ChatMessage["content"][number]): string | null {
  if (block.type === "text") return block.text;
  return block.type === "tool_use" ? toolPreview(block.input) : null;
}

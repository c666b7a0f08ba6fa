import { useChat, type UseChatHelpers } from "@ai-sdk/react";
import { DefaultChatTransport, type UIMessage } from "ai";
import { memo, type ReactElement, useMemo } from "react";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";
import { toUIMessages } from "./ui-messages.ts";

const transport = new DefaultChatTransport({ api: "/api/ai-sdk" });

export function useAiSdk({ history, throttle }: AppProps): UseChatHelpers<UIMessage> {
  const messages = useMemo(() => toUIMessages(history), [history]);
  const chat = useChat({ transport, throttle, messages });
  const isBusy = chat.status === "submitted" || chat.status === "streaming";
  useControls((text) => chat.sendMessage({ text }), isBusy);
  return chat;
}

export function App(props: AppProps): ReactElement {
  const { messages } = useAiSdk(props);
  return (
    <List>
      {messages.map((message) => (
        <Message key={message.id} message={message} />
      ))}
    </List>
  );
}

const Message = memo(function Message({ message }: { message: UIMessage }) {
  return <Row>{message.parts.map(show)}</Row>;
});

function show(part: UIMessage["parts"][number]): string | null {
  if (part.type === "text") return part.text;
  return part.type === "tool-write_file" ? toolPreview(part.input) : null;
}

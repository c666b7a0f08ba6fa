import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, type UIMessage } from "ai";
import { memo, type ReactElement, useMemo } from "react";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";
import { toUIMessages } from "./ui-messages.ts";

const transport = new DefaultChatTransport({ api: "/api/ai-sdk" });

export function App({ history, throttle }: AppProps): ReactElement {
  const initial = useMemo(() => toUIMessages(history), [history]);
  const { messages, sendMessage, status } = useChat({ transport, throttle, messages: initial });
  useControls((text) => sendMessage({ text }), status === "submitted" || status === "streaming");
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

import type { ChunkStrategy } from "@tanstack/ai";
import { fetchServerSentEvents, type UIMessage, useChat } from "@tanstack/ai-react";
import { memo, type ReactElement, useState } from "react";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";

const connection = fetchServerSentEvents("/api/tanstack");

export function App({ history, throttle }: AppProps): ReactElement {
  const [options] = useState(() => ({
    connection,
    threadId: "bench",
    streamProcessor: throttle ? { chunkStrategy: every(throttle) } : undefined,
    initialMessages: history.map(({ id, role, text }): UIMessage => {
      return { id, role, parts: [{ type: "text", content: text }] };
    }),
  }));
  const { messages, sendMessage, isLoading } = useChat(options);
  useControls(sendMessage, isLoading);
  return (
    <List>
      {messages.map((message) => (
        <Message key={message.id} message={message} />
      ))}
    </List>
  );
}

/** TanStack AI has no throttle option. A chunk strategy is its way to update less often. */
function every(ms: number): ChunkStrategy {
  let last = -Infinity;
  return {
    shouldEmit() {
      const now = performance.now();
      if (now - last < ms) return false;
      last = now;
      return true;
    },
  };
}

const Message = memo(function Message({ message }: { message: UIMessage }) {
  return <Row>{message.parts.map(show)}</Row>;
});

function show(part: UIMessage["parts"][number]): string | null {
  if (part.type === "text") return part.content;
  // While a call streams its input is raw JSON. Showing that spares it a second parse.
  return part.type === "tool-call" ? toolPreview(part.input ?? { content: part.arguments }) : null;
}

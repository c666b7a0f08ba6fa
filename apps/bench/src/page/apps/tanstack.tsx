import type { ChunkStrategy } from "@tanstack/ai";
import { fetchServerSentEvents, type UIMessage, useChat } from "@tanstack/ai-react";
import { memo, type ReactElement, useState } from "react";
import type { Said } from "../../fixtures.ts";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";

type Options = Parameters<typeof useChat>[0];

const PAGE_SIZE = 50;
const connection = fetchServerSentEvents("/api/tanstack");

export function App({ history, throttle }: AppProps): ReactElement {
  const [options] = useState(() => ({
    connection,
    threadId: "bench",
    streamProcessor: throttle ? { chunkStrategy: every(throttle) } : undefined,
    initialMessages: history.map(toUIMessage),
  }));
  return <Transcript options={options} />;
}

/** The server owns the chat. What the page uploads is measured, so a stub hands it its first page. */
export function ServerModeApp({ history }: AppProps): ReactElement {
  const [options] = useState((): Options => {
    const messages = history.slice(-PAGE_SIZE).map(toUIMessage);
    const page = { truncated: true, cursor: messages[0]!.id } as const;
    const hydrate = async () => ({ messages, page, activeRun: null, interrupts: null });
    return {
      connection: { ...connection, hydrate },
      threadId: "bench",
      persistence: true,
      history: { pageSize: PAGE_SIZE },
    };
  });
  return <Transcript options={options} />;
}

function Transcript({ options }: { options: Options }): ReactElement {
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

function toUIMessage({ id, role, text, photo }: Said): UIMessage {
  const parts: UIMessage["parts"] = [{ type: "text", content: text }];
  if (photo)
    parts.unshift({
      type: "image",
      source: { type: "data", value: photo, mimeType: "image/jpeg" },
    });
  return { id, role, parts };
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

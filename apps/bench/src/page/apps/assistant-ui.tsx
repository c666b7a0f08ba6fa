import { AssistantChatTransport, useChatRuntime } from "@assistant-ui/ai-sdk";
import {
  AssistantRuntimeProvider,
  MessagePrimitive,
  ThreadPrimitive,
  useAuiState,
} from "@assistant-ui/react";
import { type ComponentProps, memo, type ReactElement, useMemo } from "react";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, type Send, useControls } from "../turn.ts";
import { toUIMessages } from "./ui-messages.ts";

const transport = new AssistantChatTransport({ api: "/api/ai-sdk" });

// Plain text, without the typing animation of its own text part.
const PARTS: ComponentProps<typeof MessagePrimitive.Parts>["components"] = {
  Text: ({ text }) => text,
  tools: { Fallback: ({ args }) => toolPreview(args) },
};

export function App(props: AppProps): ReactElement {
  return <Thread {...props} renderMessage={renderPlainMessage} />;
}

export function Thread(props: AppProps & { renderMessage: () => ReactElement }): ReactElement {
  const { history, throttle, renderMessage } = props;
  const messages = useMemo(() => toUIMessages(history), [history]);
  const runtime = useChatRuntime({ transport, throttle, messages });
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <Controls send={(text) => runtime.thread.append(text)} />
      <List>
        <ThreadPrimitive.Messages>{renderMessage}</ThreadPrimitive.Messages>
      </List>
    </AssistantRuntimeProvider>
  );
}

function Controls({ send }: { send: Send }): null {
  const isRunning = useAuiState(({ thread }) => thread.isRunning);
  useControls(send, isRunning);
  return null;
}

function renderPlainMessage(): ReactElement {
  return <Message />;
}

const Message = memo(function Message() {
  return (
    <Row>
      <MessagePrimitive.Parts components={PARTS} />
    </Row>
  );
});

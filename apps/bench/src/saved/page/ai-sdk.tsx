import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, type UIMessage } from "ai";
import type { ComponentType, ReactElement } from "react";
import { Conversation } from "./conversation.tsx";
import type { AppProps } from "./main.tsx";

const transport = new DefaultChatTransport({
  prepareSendMessagesRequest: ({ id, messages }) => ({ body: { id, message: messages.at(-1) } }),
});

/** In AI SDK's guide the saved messages come with the page, so reading them is not timed. */
export async function appOf(id: string): Promise<ComponentType<AppProps>> {
  const saved = (await (await fetch(`/api/chat/${id}`)).json()) as UIMessage[];
  return function App({ throttle }): ReactElement {
    const chat = useChat({ id, transport, throttle, messages: saved, resume: true });
    const parts = chat.messages.map((message) => message.parts);
    return <Conversation messages={parts} onSend={(text) => chat.sendMessage({ text })} />;
  };
}

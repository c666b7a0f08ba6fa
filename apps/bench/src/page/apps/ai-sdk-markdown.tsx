import { code } from "@streamdown/code";
import { createMathPlugin } from "@streamdown/math";
import type { UIMessage } from "ai";
import "katex/dist/katex.min.css";
import { memo, type ReactElement } from "react";
import { Streamdown } from "streamdown";
import { List, Row } from "../markup.tsx";
import type { AppProps } from "../turn.ts";
import { useAiSdk } from "./ai-sdk.tsx";
import "./streamdown.css";

const PLUGINS = { code, math: createMathPlugin({ singleDollarTextMath: true }) };

export function App(props: AppProps): ReactElement {
  const { messages, status } = useAiSdk(props);
  const streaming = status === "streaming" ? messages.at(-1) : undefined;
  return (
    <List>
      {messages.map((message) => (
        <Message key={message.id} message={message} isStreaming={message === streaming} />
      ))}
    </List>
  );
}

const Message = memo(function Message(props: { message: UIMessage; isStreaming: boolean }) {
  const texts = props.message.parts.filter((part) => part.type === "text");
  return (
    <Row>
      {texts.map(({ text }, index) => (
        <Streamdown key={index} plugins={PLUGINS} isAnimating={props.isStreaming}>
          {text}
        </Streamdown>
      ))}
    </Row>
  );
});

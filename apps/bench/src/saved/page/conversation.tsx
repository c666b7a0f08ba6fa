import type { ReactElement } from "react";
import { question } from "../../fixtures.ts";

export function Conversation(props: {
  messages: { type: string; text?: string }[][];
  onSend: (text: string) => unknown;
}): ReactElement {
  const { messages, onSend } = props;
  return (
    <>
      <button onClick={() => onSend(question())}>Send</button>
      {messages.map((parts, index) => (
        <article key={index}>{parts.map((part) => part.type === "text" && part.text)}</article>
      ))}
    </>
  );
}

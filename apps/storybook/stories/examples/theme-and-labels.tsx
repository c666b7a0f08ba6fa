import { useCompactingChat } from "compacting-chat";
import { Chat, type ChatLabels } from "compacting-chat-ui";
import type { CSSProperties, ReactElement } from "react";

const labels: Partial<ChatLabels> = {
  locale: "de",
  welcome: "Wohin soll es gehen?",
  message: "Nachricht",
  placeholder: "Schreib etwas …",
  send: "Senden",
};

// These work on any element around the chat too, and in a stylesheet.
const theme = {
  "--cc-accent": "light-dark(#0f766e, #5eead4)",
  "--cc-bubble": "light-dark(#dcf3ee, #173734)",
  "--cc-radius": "0.25rem",
  "--cc-font": "Georgia, serif",
  "--cc-font-size": "1.0625rem",
} as CSSProperties;

export function GermanChat(): ReactElement {
  return <Chat chat={useCompactingChat()} labels={labels} style={theme} />;
}

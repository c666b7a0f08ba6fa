import { Chat } from "compacting-chat-ui";
import "compacting-chat-ui/styles.css";
import type { ReactElement } from "react";
import type { AppProps } from "../turn.ts";
import { useOurChat } from "./ours.tsx";

export function App(props: AppProps): ReactElement {
  return <Chat chat={useOurChat(props)} />;
}

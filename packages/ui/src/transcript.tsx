"use client";
import type { ChatMessage } from "compacting-chat";
import type { ReactElement } from "react";
import { SettingsContext } from "./context.ts";
import { Message } from "./message/message.tsx";
import { type ChatRootProps, useStableSettings } from "./root.tsx";

export interface TranscriptProps extends Omit<
  ChatRootProps,
  "chat" | "forms" | "keepDrafts" | "children"
> {
  /** As from `readChat`. */
  messages: readonly ChatMessage[];
}

/** A chat to read, with no actions. Every message is in the page, in a server's HTML too. */
export function Transcript(props: TranscriptProps): ReactElement {
  const { messages, theme, className = "", style } = props;
  const settings = useStableSettings({ ...props, isReadOnly: true });
  const { Message: View = Message } = settings.components;
  return (
    <SettingsContext.Provider value={settings}>
      <section
        className={`cc-theme cc-root cc-transcript ${className}`.trim()}
        aria-label={settings.labels.conversation}
        data-theme={theme}
        style={style}
      >
        <div className="cc-rows">
          {messages.map((message) => (
            <div key={message.id} className="cc-row">
              <View message={message} />
            </div>
          ))}
        </div>
      </section>
    </SettingsContext.Provider>
  );
}

"use client";
import { memo, type ReactElement, type ReactNode } from "react";
import { Composer, type ComposerProps } from "./composer/composer.tsx";
import { MessageQueue } from "./composer/message-queue.tsx";
import { FindBox } from "./find/find-box.tsx";
import { MessageList, type MessageListProps } from "./list/message-list.tsx";
import { ChatRoot, type ChatRootProps } from "./root.tsx";
import { ContextMeter } from "./status/context-meter.tsx";
import { ErrorNotice } from "./status/error-notice.tsx";
import { SetupNotice } from "./status/setup-notice.tsx";

export interface ChatProps
  extends Omit<ChatRootProps, "children">, MessageListProps, Omit<ComposerProps, "children"> {
  /** Your own controls, inside the composer. */
  toolbar?: ReactNode;
  /** Whether it has a find box, which takes Ctrl+F while the focus is in the chat. Default: true. */
  find?: boolean;
}

/** A finished chat: the message list, notices, the queue, and the composer with its meter. */
export function Chat({
  empty,
  find = true,
  toolbar,
  accept,
  focusOnMount,
  getHiddenContext,
  ...root
}: ChatProps): ReactElement {
  return (
    <ChatRoot {...root}>
      {find && <FindBox />}
      <MessageList empty={empty} />
      <Dock
        toolbar={toolbar}
        accept={accept}
        focusOnMount={focusOnMount}
        getHiddenContext={getHiddenContext}
      />
    </ChatRoot>
  );
}

const Dock = memo(function Dock({
  toolbar,
  ...composer
}: Pick<ChatProps, "toolbar" | "accept" | "focusOnMount" | "getHiddenContext">): ReactElement {
  return (
    <div className="cc-dock">
      <ErrorNotice />
      <SetupNotice />
      <MessageQueue />
      <Composer {...composer}>
        {toolbar}
        <ContextMeter />
      </Composer>
    </div>
  );
});

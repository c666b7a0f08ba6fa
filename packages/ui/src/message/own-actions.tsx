"use client";
import type { ReactNode } from "react";
import { useChatStore, useSettings } from "../context.ts";
import type { MessageProps } from "../props.ts";

export function OwnActions({ message }: MessageProps): ReactNode {
  const store = useChatStore();
  const { MessageActions } = useSettings().components;
  if (!MessageActions) return null;
  return (
    <MessageActions
      message={message}
      setMetadata={(metadata) => store.getState().setMetadata(message.id, metadata)}
    />
  );
}

"use client";
import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { useLabels } from "../context.ts";
import { leftOutLabel } from "../labels.ts";
import type { MessageProps } from "../props.ts";
import { Reply } from "./reply.tsx";
import { UserMessage } from "./user-message.tsx";

/** One message of the transcript, with its actions. */
export function Message({ message }: MessageProps): ReactElement {
  const labels = useLabels();
  const { role, leftOut, isStreaming } = message;
  const note = leftOut && (
    <p className="cc-note">
      <EyeOff />
      {leftOutLabel(labels, leftOut)}
    </p>
  );
  return (
    <article
      className="cc-message"
      aria-label={role === "user" ? labels.you : labels.assistant}
      aria-busy={isStreaming || undefined}
      data-role={role}
      data-left-out={leftOut?.reason}
    >
      {role === "user" ? (
        <UserMessage message={message} note={note} />
      ) : (
        <Reply message={message} note={note} />
      )}
    </article>
  );
}

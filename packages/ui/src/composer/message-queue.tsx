"use client";
import type { Block } from "compacting-chat";
import { Clock, X } from "lucide-react";
import type { ReactNode } from "react";
import { isBusy, useChatState, useChatStore, useLabels, waitsForPerson } from "../context.ts";
import type { ChatLabels } from "../labels.ts";
import { nameOfFile } from "../message/attachment.tsx";
import { leaving } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { clip } from "../shared/text.ts";

/** Messages that wait for the current turn to end. */
export function MessageQueue(): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const queue = useChatState((state) => state.queue);
  const isPaused = useChatState((state) => !isBusy(state) && !waitsForPerson(state));
  if (queue.length === 0) return null;

  const { cancelQueued, resumeQueue } = store.getState();
  return (
    <ul className="cc-queue cc-scroll" aria-label={labels.queue}>
      {queue.map(({ id, content }, index) => (
        <li key={id}>
          <Clock />
          <span dir="auto">{content.map((block) => describe(block, labels)).join(" · ")}</span>
          {isPaused && index === 0 ? (
            <button type="button" className="cc-button" onClick={leaving(resumeQueue)}>
              {labels.resumeQueue}
            </button>
          ) : (
            <small>{labels.queued}</small>
          )}
          <IconButton
            icon={X}
            label={labels.cancelQueued}
            onClick={leaving(() => cancelQueued(id))}
          />
        </li>
      ))}
    </ul>
  );
}

function describe(block: Block, labels: ChatLabels): string {
  return block.type === "text" ? clip(block.text, 200) : nameOfFile(block, labels);
}

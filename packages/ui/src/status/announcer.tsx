"use client";
import type { ChatMessage, ChatState } from "compacting-chat";
import { memo, useEffect, useState } from "react";
import { isBusy, useChatStore, useLabels } from "../context.ts";
import { type ChatLabels, fill, toolLabel } from "../labels.ts";
import { clip, textOf } from "../shared/text.ts";

const MAX_LENGTH = 1_000;

/** Tells a screen reader of each reply once it is finished, and of calls that need the person. */
export const Announcer = memo(function Announcer() {
  const store = useChatStore();
  const labels = useLabels();
  const [spoken, setSpoken] = useState<{ key: number; text: string }[]>([]);
  useEffect(() => {
    const unsubscribe = store.subscribe((state, before) => {
      const text = news(state, before, labels);
      // A new node is read out even if its text repeats. The one before may not have been read yet.
      if (text) setSpoken((all) => [...all.slice(-1), { key: (all.at(-1)?.key ?? 0) + 1, text }]);
    });
    return () => {
      unsubscribe();
      setSpoken([]);
    };
  }, [store, labels]);

  return (
    <div className="cc-hidden" aria-live="polite">
      {spoken.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
});

function news(state: ChatState, before: ChatState, labels: ChatLabels): string {
  const reply = isBusy(before) ? justFinished(state, before) : undefined;
  const text = reply && clip(textOf(reply.content), MAX_LENGTH).replace(/[*#`|~]+|-{3,}/g, "");
  const promptsFor = (calls: "approvals" | "inputRequests", label: string): string[] =>
    state[calls]
      .filter(({ id }) => !before[calls].some((known) => known.id === id))
      .map(({ name }) => fill(label, { name: toolLabel(labels, name) }));
  const prompts = [
    ...promptsFor("approvals", labels.approvalPrompt),
    ...promptsFor("inputRequests", labels.inputPrompt),
  ];
  return [...(text ? [`${labels.assistant}: ${text}`] : []), ...prompts].join(" ");
}

function justFinished(state: ChatState, before: ChatState): ChatMessage | undefined {
  const index = before.messages.length - 1;
  const was = before.messages[index];
  const now = state.messages[index];
  return was?.isStreaming && now?.id === was.id && !now.isStreaming ? now : undefined;
}

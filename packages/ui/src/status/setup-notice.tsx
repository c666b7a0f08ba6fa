"use client";
import type { ChatState } from "compacting-chat";
import { CircleAlert, LoaderCircle, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChatState, useChatStore, useLabels } from "../context.ts";
import { fill, setupLabel } from "../labels.ts";
import { leaving } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";

const LABELS = { waiting: "setupWaiting", running: "setupRunning", failed: "setupFailed" } as const;

/** A `switchSetup` that is under way or has failed, and which setup holds meanwhile. */
export function SetupNotice(): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const pending = useChatState((state) => state.pendingSetup);
  const current = useChatState((state) => state.setup);
  const [dismissed, setDismissed] = useState<ChatState["pendingSetup"]>();
  if (!pending || pending === dismissed) return null;

  const { name, status } = pending;
  const text = fill(labels[LABELS[status]], {
    name: setupLabel(labels, name),
    current: setupLabel(labels, current),
  });
  if (status !== "failed") {
    return (
      <output className="cc-notice">
        <span className="cc-icon cc-spin">
          <LoaderCircle />
        </span>
        <span>{text}</span>
      </output>
    );
  }
  return (
    <div className="cc-error" role="alert">
      <CircleAlert />
      <p>{text}</p>
      {name !== undefined && (
        <button
          type="button"
          className="cc-button"
          onClick={leaving(() => store.getState().switchSetup(name))}
        >
          {labels.retrySetup}
        </button>
      )}
      <IconButton icon={X} label={labels.dismiss} onClick={leaving(() => setDismissed(pending))} />
    </div>
  );
}

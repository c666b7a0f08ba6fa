"use client";
import type { ChatError, ChatMessage } from "compacting-chat";
import { CircleAlert, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { isBusy, useChatState, useChatStore, useLabels } from "../context.ts";
import { useDraftsState } from "../drafts/use-drafts.ts";
import { leaving } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";

/** The turn's error, with a retry where one can help, a refused action, and a failure of storage. */
export function ErrorNotice(): ReactElement {
  const store = useChatStore();
  const outdated = useDraftsState((state) => state.outdatedError);
  const inputError = useChatState((state) => state.inputError);
  const error = useChatState((state) =>
    state.error === state.inputError ? undefined : state.error,
  );
  const storageError = useChatState((state) => state.storageError);
  // Signing in again or mending the route changes the outcome, though the request is the same.
  const canRetry = useChatState(
    (state) =>
      !isBusy(state) &&
      state.error !== undefined &&
      (state.error.retryable || isUnanswered(state.messages.at(-1))),
  );
  return (
    <>
      <Notice error={storageError} />
      <Notice error={error} onRetry={canRetry ? () => void store.getState().retry() : undefined} />
      <Notice error={inputError === outdated ? undefined : inputError} />
    </>
  );
}

function isUnanswered(last: ChatMessage | undefined): boolean {
  return last?.role === "user" && !last.leftOut;
}

function Notice({ error, onRetry }: { error?: ChatError; onRetry?: () => void }): ReactNode {
  const labels = useLabels();
  const [dismissed, setDismissed] = useState<ChatError>();
  if (!error || error === dismissed) return null;
  return (
    <div className="cc-error" role="alert">
      <CircleAlert />
      <p>{labels.errors[error.code] ?? error.message}</p>
      {onRetry ? (
        <button type="button" className="cc-button" onClick={leaving(onRetry)}>
          {labels.retry}
        </button>
      ) : (
        <IconButton icon={X} label={labels.dismiss} onClick={leaving(() => setDismissed(error))} />
      )}
    </div>
  );
}

"use client";
import { ArrowUpRight, MessagesSquare } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useChatStore, useLabels } from "../context.ts";
import { useDraftsStore } from "../drafts/use-drafts.ts";
import { leaving } from "../shared/focus.ts";

export interface WelcomeProps {
  /** Default: the `welcome` label. */
  title?: string;
  /** Prompts that are sent with one press. */
  suggestions?: readonly string[];
  /** Shown below the title. */
  children?: ReactNode;
}

/** The greeting of an empty chat. */
export function Welcome({ title, suggestions = [], children }: WelcomeProps): ReactElement {
  const store = useChatStore();
  const drafts = useDraftsStore();
  const labels = useLabels();

  function send(text: string): Promise<void> {
    const hiddenContext = drafts.getState().getHiddenContext?.();
    return store.getState().sendMessage({ text, hiddenContext });
  }

  return (
    <div className="cc-welcome">
      <span className="cc-welcome-icon">
        <MessagesSquare />
      </span>
      <h2>{title ?? labels.welcome}</h2>
      {children && <div className="cc-welcome-text">{children}</div>}
      {suggestions.length > 0 && (
        <div className="cc-suggestions">
          {suggestions.map((text) => (
            <button key={text} type="button" onClick={leaving(() => send(text))}>
              {text}
              <ArrowUpRight />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

"use client";
import { RefreshCw } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useChatState, useChatStore, useLabels } from "../context.ts";
import { fill } from "../labels.ts";
import { leaving } from "../shared/focus.ts";
import { IconButton } from "../shared/icon-button.tsx";

/** How near the chat is to its next summary, and how that summary is getting on. */
export function ContextMeter(): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const { tokens, atTokens, isEstimate } = useChatState((state) => state.context);
  const status = useChatState((state) => state.compaction.status);
  const numbers = useMemo(
    () => new Intl.NumberFormat(labels.locale, { notation: "compact", maximumFractionDigits: 1 }),
    [labels.locale],
  );
  const used = (isEstimate && tokens > 0 ? "~" : "") + numbers.format(tokens);
  const limit = numbers.format(atTokens);
  const description = fill(labels.contextValue, { tokens: used, limit });
  const percent = Math.round(Math.min(tokens / Math.max(atTokens, 1), 1) * 100);
  const captions = {
    idle: `${used} / ${limit}`,
    running: labels.summarizingShort,
    failed: labels.summaryFailed,
  };

  return (
    <div className="cc-meter" data-status={status} title={description}>
      <span aria-hidden={status === "idle"}>{captions[status]}</span>
      {status === "failed" && (
        <IconButton
          icon={RefreshCw}
          label={labels.retrySummary}
          onClick={leaving(store.getState().compact)}
        />
      )}
      <span
        className={status === "running" ? "cc-icon cc-spin" : "cc-icon"}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- <meter> cannot be a ring
        role="meter"
        aria-label={labels.context}
        aria-valuemin={0}
        aria-valuemax={atTokens}
        aria-valuenow={Math.min(tokens, atTokens)}
        aria-valuetext={description}
      >
        <svg viewBox="0 0 20 20" aria-hidden>
          <circle cx="10" cy="10" r="8" />
          <circle
            cx="10"
            cy="10"
            r="8"
            pathLength="100"
            strokeDasharray={`${status === "running" ? 30 : percent} 100`}
          />
        </svg>
      </span>
    </div>
  );
}

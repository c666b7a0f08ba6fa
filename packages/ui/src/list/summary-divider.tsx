"use client";
import { ChevronRight, FoldVertical } from "lucide-react";
import { memo, useState } from "react";
import { useChatState, useSettings } from "../context.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { ScrollArea } from "../shared/scroll-area.tsx";

/**
 * The gap below a message, and the divider in it when the cut lies there. The gap has one height
 * with or without the divider, so a swap moves nothing on screen.
 */
export const SummaryDivider = memo(function SummaryDivider({ id }: { id: string }) {
  const { labels, components } = useSettings();
  const { Markdown: Text = Markdown } = components;
  const isCut = useChatState(({ compaction }) => compaction.throughId === id);
  // One that a turn waits for is shown at the end of the list.
  const isPending = useChatState(
    ({ compaction }) => compaction.pendingThroughId === id && !compaction.isBlocking,
  );
  const current = useChatState(({ compaction }) => (isCut ? compaction.summary : undefined));
  // The next swap moves the cut on, but must not take away what is being read or has the focus.
  const [opened, setOpened] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const summary = current ?? opened ?? focused;

  if (!isCut && !summary) {
    return (
      <div className="cc-gap">
        {isPending && (
          <div className="cc-divider" data-pending>
            <span className="cc-divider-label">{labels.summarizing}</span>
          </div>
        )}
      </div>
    );
  }
  return (
    <div className="cc-gap">
      <div className="cc-divider">
        <hr aria-label={labels.summarized} />
        {summary ? (
          <button
            type="button"
            className="cc-divider-label"
            aria-expanded={opened !== undefined}
            onClick={() => setOpened(opened ? undefined : summary)}
            onFocus={() => setFocused(summary)}
            onBlur={() => setFocused(undefined)}
          >
            <FoldVertical />
            {labels.summarized}
            <ChevronRight className="cc-chevron" />
          </button>
        ) : (
          <span className="cc-divider-label" aria-hidden>
            <FoldVertical />
            {labels.summarized}
          </span>
        )}
      </div>
      {opened && (
        <ScrollArea className="cc-summary" label={labels.summary}>
          <small>{labels.summaryHint}</small>
          <Text text={opened} />
        </ScrollArea>
      )}
    </div>
  );
});

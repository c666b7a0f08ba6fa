"use client";
import { useChatMessage } from "compacting-chat";
import { ArrowDown } from "lucide-react";
import { memo, type ReactElement, type ReactNode, useMemo } from "react";
import { useChatKey, useChatState, useChatStore, useLabels, useSettings } from "../context.ts";
import { useScrollToTarget, useTargetRow } from "../find/use-target-row.ts";
import { Message } from "../message/message.tsx";
import { IconButton } from "../shared/icon-button.tsx";
import { Activity, Waiting } from "./activity.tsx";
import { SummaryDivider } from "./summary-divider.tsx";
import { useOlderMessages } from "./use-older-messages.ts";
import { useRowFocus } from "./use-row-focus.ts";
import { useSelection } from "./use-selection.ts";
import { useVirtualLog } from "./use-virtual-log.ts";
import { Welcome } from "./welcome.tsx";

export interface MessageListProps {
  /** Shown while the chat has no messages. Default: `<Welcome />`. */
  empty?: ReactNode;
}

/** The transcript. It mounts the rows in view and follows the stream until the person scrolls up. */
export function MessageList({ empty = <Welcome /> }: MessageListProps): ReactElement {
  const labels = useLabels();
  const isEmpty = useChatState((state) => state.messageIds.length === 0);
  const isHydrating = useChatState((state) => state.isHydrating);
  return (
    <div className="cc-list">
      <Log key={useChatKey()} />
      {isEmpty && (
        <div className="cc-empty">{isHydrating ? <Waiting label={labels.loading} /> : empty}</div>
      )}
    </div>
  );
}

const Log = memo(function Log() {
  const labels = useLabels();
  const ids = useChatState((state) => state.messageIds);
  const { indexesInUse, logRef, onFocus, onBlur } = useRowFocus(ids);
  const selected = useSelection(logRef, ids);
  const targetRow = useTargetRow(ids);
  const keptIndexes = useMemo(
    () => [...indexesInUse, ...selected, targetRow.index],
    [indexesInUse, selected, targetRow.index],
  );
  const { indexes, isVirtual, isAway, containerRef, rowRef, jump, letGo } = useVirtualLog(
    logRef,
    ids,
    keptIndexes,
  );
  const isLoadingOlder = useOlderMessages(logRef, isVirtual);
  useScrollToTarget(logRef, targetRow, letGo);

  return (
    <>
      {/* A live log would read out every token, and every row that scrolls into view. */}
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions */}
      <div
        ref={logRef}
        className="cc-log cc-scroll"
        role="log"
        aria-label={labels.conversation}
        aria-live="off"
        tabIndex={ids.length > 0 ? 0 : -1}
        data-virtual={isVirtual}
        onFocus={onFocus}
        onBlur={onBlur}
      >
        <div ref={containerRef} className="cc-rows">
          {indexes.map((index) => {
            const id = ids[index]!;
            const isLast = index === ids.length - 1;
            return (
              <div
                key={id}
                ref={rowRef}
                className="cc-row"
                data-index={index}
                data-last={isLast}
                data-target={index === targetRow.index || undefined}
                tabIndex={-1}
              >
                <Row id={id} />
                {isLast && <Activity />}
              </div>
            );
          })}
        </div>
      </div>
      {isLoadingOlder && <small className="cc-older">{labels.loadingOlder}</small>}
      {isAway && (
        <IconButton
          className="cc-jump"
          icon={ArrowDown}
          label={labels.jumpToLatest}
          onClick={jump}
        />
      )}
    </>
  );
});

const Row = memo(function Row({ id }: { id: string }) {
  const { Message: View = Message } = useSettings().components;
  const message = useChatMessage(useChatStore(), id);
  return (
    <>
      {message && <View message={message} />}
      <SummaryDivider id={id} />
    </>
  );
});

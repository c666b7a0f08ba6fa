"use client";
import { type ReactNode, useSyncExternalStore } from "react";
import { useSettings } from "../context.ts";
import type { MessageProps } from "../props.ts";

const subscribeToNothing = () => (): void => {};

/** With its date, which stays true however long the page is open. */
export function Time({ message: { createdAt } }: MessageProps): ReactNode {
  const { showTimes, labels } = useSettings();
  // A server does not know the reader's time zone.
  const isInBrowser = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const date = new Date(createdAt ?? NaN);
  if (!showTimes || Number.isNaN(date.getTime())) return null;
  return (
    <time className="cc-time" dateTime={date.toISOString()}>
      {isInBrowser &&
        date.toLocaleString(labels.locale, { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}

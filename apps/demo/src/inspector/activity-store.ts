import type { ChatEvent } from "compacting-chat";
import { nanoid } from "nanoid";
import { useMemo, useSyncExternalStore } from "react";
import type { Activity, LoggedEvent } from "./activity.ts";

// Events are kept in localStorage, one a line, so that a chat has its charts after a reload.
// Each load of the page writes to a key of its own, so two tabs never overwrite each other.
export const thisVisit = nanoid();

const forgotten = new Set<string>();

export function useActivity(chatId: string): Activity {
  const lines = useSyncExternalStore(
    subscribe,
    () => read(chatId),
    () => "",
  );
  return useMemo(() => parse(lines), [lines]);
}

export function recordEvent(chatId: string, event: ChatEvent): void {
  // Deleting a chat ends its reply and its summary, and word of that comes after the deletion.
  if (event.type === "reply-started") forgotten.delete(chatId);
  if (forgotten.has(chatId)) return;
  const key = prefixOf(chatId) + thisVisit;
  const logged: LoggedEvent = { ...event, at: Date.now(), visit: thisVisit };
  localStorage.setItem(key, `${localStorage.getItem(key) ?? ""}${JSON.stringify(logged)}\n`);
  notify();
}

export function forgetActivity(chatId: string): void {
  forgotten.add(chatId);
  for (const key of keysOf(chatId)) localStorage.removeItem(key);
  notify();
}

function prefixOf(chatId: string): string {
  return `demo-activity/${encodeURIComponent(chatId)}/`;
}

function keysOf(chatId: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(chatId)));
  } catch {
    // The browser blocks storage. The chat still works, with empty charts.
    return [];
  }
}

function read(chatId: string): string {
  return keysOf(chatId)
    .map((key) => localStorage.getItem(key))
    .join("");
}

function parse(lines: string): Activity {
  const events = lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as LoggedEvent);
  return events.sort((a, b) => a.at - b.at);
}

function subscribe(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** The browser tells every tab of a write but the one that made it. */
function notify(): void {
  dispatchEvent(new StorageEvent("storage"));
}

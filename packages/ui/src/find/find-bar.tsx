"use client";
import { ChevronDown, ChevronUp, Search, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { useChatStore, useLabels } from "../context.ts";
import { type ChatLabels, fill } from "../labels.ts";
import { isComposing } from "../shared/composing.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { setTarget } from "./target.ts";
import { type Matches, useMatches } from "./use-matches.ts";

/** Steps through the messages that match, from the newest back. */
export function FindBar({ onClose }: { onClose: () => void }): ReactElement {
  const store = useChatStore();
  const labels = useLabels();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const matches = useMatches(typed);
  const { query, ids } = matches;
  const [chosenId, setChosenId] = useState<string>();
  // A match that arrives later must not take the place of the one being read.
  const id = chosenId !== undefined && ids.includes(chosenId) ? chosenId : ids.at(-1);
  if (id !== chosenId) setChosenId(id);
  const index = id === undefined ? -1 : ids.indexOf(id);

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    if (id !== undefined) setTarget(store, { id, query });
    return () => setTarget(store, undefined);
  }, [store, id, query]);

  function step(by: number): void {
    const next = ids.at((index + by) % ids.length);
    if (next === undefined) return;
    // With one match, a step scrolls back to it.
    if (next === id) setTarget(store, { id, query });
    else setChosenId(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && event.target === field.current) step(event.shiftKey ? 1 : -1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const isInactive = ids.length === 0;
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- keys of its controls
    <search className="cc-find-bar" onKeyDown={onKeyDown}>
      <Search />
      <input
        ref={field}
        type="text"
        dir="auto"
        enterKeyHint="search"
        aria-label={labels.find}
        placeholder={labels.find}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <output>{statusOf(labels, matches, typed, index)}</output>
      <IconButton
        icon={ChevronUp}
        label={labels.olderMatch}
        isInactive={isInactive}
        onClick={() => step(-1)}
      />
      <IconButton
        icon={ChevronDown}
        label={labels.newerMatch}
        isInactive={isInactive}
        onClick={() => step(1)}
      />
      <IconButton icon={X} label={labels.closeFind} onClick={onClose} />
    </search>
  );
}

function statusOf(labels: ChatLabels, matches: Matches, typed: string, index: number): string {
  const { query, ids, hasFailed } = matches;
  if (typed.trim() === "") return "";
  if (ids.length > 0) {
    const format = (count: number): string => count.toLocaleString(labels.locale);
    return fill(labels.match, { index: format(ids.length - index), count: format(ids.length) });
  }
  if (query !== typed) return labels.finding;
  return hasFailed ? labels.findFailed : labels.noMatch;
}

"use client";
import { Search } from "lucide-react";
import {
  memo,
  type NamedExoticComponent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useChatKey, useChatState, useLabels } from "../context.ts";
import { IconButton } from "../shared/icon-button.tsx";
import { onDemand } from "../shared/on-demand.ts";

const useFindBar = onDemand(() => import("./find-bar.tsx"));

/** A button that opens a box for finding words in the whole branch, as Ctrl+F in the chat does. */
export const FindBox: NamedExoticComponent = memo(function FindBox() {
  return <FindInChat key={useChatKey()} />;
});

function FindInChat(): ReactElement {
  const labels = useLabels();
  const hasMessages = useChatState((state) => state.messageIds.length > 0);
  const [isOpen, setOpen] = useState(false);
  const FindBar = useFindBar(isOpen)?.FindBar;
  const box = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const root = box.current?.closest<HTMLElement>(".cc-root");
    if (!root || !hasMessages) return;
    // The browser's own find sees only the mounted rows. A second press still opens it.
    const onKeyDown = (event: KeyboardEvent): void => {
      const field = box.current?.querySelector("input");
      if (!isFindKey(event) || event.target === field) return;
      event.preventDefault();
      setOpen(true);
      field?.focus();
      field?.select();
    };
    root.addEventListener("keydown", onKeyDown);
    return () => root.removeEventListener("keydown", onKeyDown);
  }, [hasMessages]);

  function close(): void {
    flushSync(() => setOpen(false));
    button.current?.focus();
  }

  return (
    <div ref={box} className="cc-find">
      {FindBar && <FindBar onClose={close} />}
      {!FindBar && hasMessages && (
        <IconButton
          className="cc-icon-button cc-find-open"
          icon={Search}
          label={labels.find}
          buttonRef={button}
          onClick={() => setOpen(!isOpen)}
        />
      )}
    </div>
  );
}

/** On a Mac, Ctrl+F moves the caret. */
function isFindKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const isHeld = navigator.userAgent.includes("Mac") ? metaKey : ctrlKey;
  return isHeld && !shiftKey && !altKey && key.toLowerCase() === "f";
}

"use client";
import { type RefObject, useEffect, useState } from "react";

/** Takes files dropped on the `area` around `inside`. Returns whether some hover there. */
export function useFileDrop(
  inside: RefObject<HTMLElement | null>,
  area: ".cc-root" | ".cc-editor",
  onDrop: ((files: File[]) => void) | undefined,
): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const root = inside.current?.closest<HTMLElement>(area);
    if (!root || !onDrop) return;

    // Each child that the pointer crosses fires an enter and a leave of its own.
    let depth = 0;
    const handle = (event: DragEvent): void => {
      // An editor inside the chat takes what is dropped on it.
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth = Math.max(depth - 1, 0);
      if (event.type === "drop") {
        depth = 0;
        onDrop([...event.dataTransfer.files]);
      }
      setDragging(depth > 0);
    };
    const types = ["dragenter", "dragover", "dragleave", "drop"] as const;
    for (const type of types) root.addEventListener(type, handle);
    return () => {
      for (const type of types) root.removeEventListener(type, handle);
    };
  }, [inside, area, onDrop]);
  return isDragging;
}

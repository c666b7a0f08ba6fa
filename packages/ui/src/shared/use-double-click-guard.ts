"use client";
import { type MouseEvent, useRef } from "react";

interface Guard {
  onMouseDownCapture: (event: MouseEvent) => void;
  onClickCapture: (event: MouseEvent) => void;
}

/**
 * Many buttons go away once pressed, and another slides under the pointer: Stop after Send, the
 * next file's X, the next call's Approve. The second half of a double click must not press it.
 */
export function useDoubleClickGuard(): Guard {
  const pressed = useRef<Element | null>(null);

  function guard(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    if (event.detail <= 1) pressed.current = button;
    // Each version has a picker of its own, and quick clicks are how people page through them.
    if (!button || button === pressed.current || button.closest(".cc-branches")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { onMouseDownCapture: guard, onClickCapture: guard };
}

"use client";
import type { ReactNode } from "react";

/** Progress is the app's own value. This shows a string, or `{ message, done, total }`. */
export function ToolProgress({ progress, title }: { progress: unknown; title: string }): ReactNode {
  const fields = typeof progress === "string" ? { message: progress } : Object(progress);
  const { message, done, total } = fields as Record<string, unknown>;
  const hasText = typeof message === "string";
  const hasBar = typeof done === "number" && typeof total === "number";
  if (!hasText && !hasBar) return null;
  return (
    <div className="cc-tool-progress">
      {hasText && <p dir="auto">{message}</p>}
      {hasBar && <progress aria-label={title} value={done} max={total} />}
    </div>
  );
}

import type { ReactElement, ReactNode } from "react";
import { preview } from "../fixtures.ts";

export function toolPreview(input: unknown): string {
  const { content = "" } = Object(input) as { content?: string };
  return preview(content);
}

export function List({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="scroller">
      <div role="log">{children}</div>
    </div>
  );
}

export function Row({ children }: { children: ReactNode }): ReactElement {
  return <article className="row">{children}</article>;
}

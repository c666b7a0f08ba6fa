import { Markdown, type MarkdownProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

// Outside a chat, the class `cc-theme` gives it its font and colours.
export function Note(props: MarkdownProps): ReactElement {
  return (
    <div className="cc-theme" style={{ flex: 1, minWidth: 0, padding: "1.5rem", overflow: "auto" }}>
      <Markdown {...props} />
    </div>
  );
}

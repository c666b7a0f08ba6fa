import type { UIMessage } from "ai";
import type { Said } from "../../fixtures.ts";

export function toUIMessages(history: Said[]): UIMessage[] {
  return history.map(({ id, role, text, photo }) => {
    const parts: UIMessage["parts"] = [{ type: "text", text }];
    const url = `data:image/jpeg;base64,${photo}`;
    if (photo) parts.unshift({ type: "file", mediaType: "image/jpeg", url });
    return { id, role, parts };
  });
}

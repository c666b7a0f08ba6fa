import type { UIMessage } from "ai";
import type { Said } from "../../fixtures.ts";

export function toUIMessages(history: Said[]): UIMessage[] {
  return history.map(({ id, role, text }) => ({ id, role, parts: [{ type: "text", text }] }));
}

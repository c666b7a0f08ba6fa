import type { Block } from "compacting-chat";

/** One plain line that stands for a message: its text, or else what it holds. */
export function excerptOf(content: Block[]): string {
  const text = content.find((block) => block.type === "text")?.text;
  const line = text?.split("\n").find((line) => line.trim());
  if (line) return line.replace(/^[#>\-\s]+|\*\*/g, "");
  const last = content.at(-1);
  switch (last?.type) {
    case "tool_use":
      return `Calls ${last.name}`;
    case "tool_result":
      return "Tool result";
    case "image":
      return "Image";
    case "document":
      return last.title ?? "Document";
    default:
      return "Thinking";
  }
}

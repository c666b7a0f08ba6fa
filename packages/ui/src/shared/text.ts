import type { Block } from "compacting-chat";

/** A cited passage is a text block of its own in mid-sentence, so neighbours join with no gap. */
export function textOf(content: Block[]): string {
  return content
    .map((block, index) => {
      if (block.type !== "text") return "";
      return content[index - 1]?.type === "text" ? block.text : `\n\n${block.text}`;
    })
    .join("")
    .trim();
}

/** Each text block of a question is a paragraph. */
export function typedText(content: Block[]): string {
  return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n\n");
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

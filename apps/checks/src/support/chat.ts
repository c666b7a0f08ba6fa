import {
  type Block,
  type ChatMessage,
  type ChatOptions,
  type ChatStore,
  createChat,
} from "compacting-chat/core";

export function openChat(origin: string, options: ChatOptions = {}): ReturnType<typeof createChat> {
  return createChat({ api: `${origin}/api/chat`, ...options });
}

export function textOf({ content }: ChatMessage): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function transcriptOf(chat: ChatStore): string[] {
  return chat.getState().messages.map(textOf);
}

/** The API writes blank text blocks between citations, and is reported to refuse them as input. */
export function withoutBlankText(blocks: Block[]): Block[] {
  return blocks.filter((block) => block.type !== "text" || block.text.trim());
}

import {
  type ChatMessage,
  type ChatOptions,
  type ChatStore,
  useCompactingChat,
} from "compacting-chat";
import { createElement } from "react";
import { renderToString } from "react-dom/server";

/** The real hook's store, which holds every action and needs no DOM. */
export function openChat(origin: string, options: ChatOptions = {}): ChatStore {
  const stores: ChatStore[] = [];
  function Probe(): null {
    stores.push(useCompactingChat({ api: `${origin}/api/chat`, ...options }).store);
    return null;
  }
  renderToString(createElement(Probe));
  return stores[0]!;
}

export function textOf({ content }: ChatMessage): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function transcriptOf(chat: ChatStore): string[] {
  return chat.getState().messages.map(textOf);
}

import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { keyIn } from "../key-in.ts";
import { type Place, PLACES } from "./saved-chats.ts";

export interface ChatAddress {
  id: string;
  place: Place;
}

export function hrefOf({ id, place }: ChatAddress): string {
  return `/?chat=${encodeURIComponent(id)}${place === "server" ? "" : `&saved=${place}`}`;
}

export function openChat(chat: ChatAddress): void {
  if (new URLSearchParams(location.search).get("chat") === chat.id) return;
  history.pushState(null, "", hrefOf(chat));
}

/** The open chat is in the address, so that a reload or a second tab finds it. */
export function useOpenChat(newChatId: string): ChatAddress {
  const params = useSearchParams();
  const id = params.get("chat");
  const place = keyIn(PLACES, params.get("saved")) ?? "server";
  useEffect(() => {
    if (id) return;
    // Next.js watches `history` from an effect that runs after this one. Before it, Back breaks.
    const timer = setTimeout(() =>
      history.replaceState(null, "", hrefOf({ id: newChatId, place })),
    );
    return () => clearTimeout(timer);
  }, [id, newChatId, place]);
  return { id: id || newChatId, place };
}

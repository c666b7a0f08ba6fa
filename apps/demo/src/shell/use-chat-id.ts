import { useSearchParams } from "next/navigation";
import { useEffect } from "react";

export function addressOf(id: string): string {
  return `/?chat=${encodeURIComponent(id)}`;
}

export function openChat(id: string): void {
  if (new URLSearchParams(location.search).get("chat") === id) return;
  history.pushState(null, "", addressOf(id));
}

/** The open chat is in the address, so that a reload or a second tab finds it. */
export function useChatId(newChatId: string): string {
  const id = useSearchParams().get("chat");
  useEffect(() => {
    if (id) return;
    // Next.js watches `history` from an effect that runs after this one. Before it, Back breaks.
    const timer = setTimeout(() => history.replaceState(null, "", addressOf(newChatId)));
    return () => clearTimeout(timer);
  }, [id, newChatId]);
  return id || newChatId;
}

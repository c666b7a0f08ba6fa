import { QueryClient, useQuery } from "@tanstack/react-query";
import type { ChatStorage } from "compacting-chat";
import { type ChatListItem, indexedDbStorage } from "compacting-chat/storage";
import { useEffect } from "react";
import { forgetActivity } from "../inspector/activity-store.ts";
import { isLive } from "../model/is-live.ts";
import { setMode } from "./settings.ts";

export const queryClient = new QueryClient();

// Apart, since the simulator and the API refuse each other's signatures.
const database = indexedDbStorage({ name: isLive ? "demo-live" : "demo-simulated" });
const CHANNEL = "demo-saved-chats";
const queryKey = ["saved-chats"];

function refreshList(): void {
  void queryClient.invalidateQueries({ queryKey });
}

function announceChange(): void {
  const tabs = new BroadcastChannel(CHANNEL);
  tabs.postMessage("changed");
  tabs.close();
}

/** IndexedDB, with the sidebar of every tab told of each change. */
export const storage: ChatStorage = {
  ...database,
  append: (chat, records) => database.append(chat, records).then(announceChange),
  async delete(chat) {
    await database.delete(chat);
    forgetActivity(chat.id);
    setMode(chat.id, undefined);
    announceChange();
  },
};

/** Call it once: each listener reads the list again. */
export function useListUpdates(): void {
  useEffect(() => {
    const tabs = new BroadcastChannel(CHANNEL);
    tabs.addEventListener("message", refreshList);
    return () => tabs.close();
  }, []);
}

export function useSavedChats(): ChatListItem[] | undefined {
  return useQuery({ queryKey, queryFn: () => database.list(), networkMode: "always" }).data;
}

import { QueryClient, useQuery } from "@tanstack/react-query";
import type { ChatStorage } from "compacting-chat";
import { type ChatInfo, indexedDbStorage } from "compacting-chat/storage";
import { forgetActivity } from "../inspector/activity-store.ts";
import { isLive } from "../model/is-live.ts";

export const queryClient = new QueryClient();

// Apart, since the simulator and the API refuse each other's signatures.
const database = indexedDbStorage({ name: isLive ? "demo-live" : "demo-simulated" });
const queryKey = ["saved-chats"];

function refreshList(): void {
  void queryClient.invalidateQueries({ queryKey });
}

/** IndexedDB, with the sidebar told of each change. */
export const storage: ChatStorage = {
  ...database,
  append: (chat, records) => database.append(chat, records).then(refreshList),
  async delete(chat) {
    await database.delete(chat);
    forgetActivity(chat.id);
    refreshList();
  },
};

export function useSavedChats(): ChatInfo[] | undefined {
  return useQuery({ queryKey, queryFn: () => database.list(), networkMode: "always" }).data;
}

import type { ChatEvent } from "compacting-chat";
import { nanoid } from "nanoid";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Activity } from "./activity.ts";

export const thisVisit = nanoid();

const name = "demo-activity";
const none: Activity = [];

// Saved, so that a chat still has its charts after a reload.
const useActivities = create(persist(() => ({ byChat: {} as Record<string, Activity> }), { name }));

export function useActivity(chatId: string): Activity {
  return useActivities(({ byChat }) => activityIn(byChat, chatId));
}

export function recordEvent(chatId: string, event: ChatEvent): void {
  const logged = { ...event, at: Date.now(), visit: thisVisit };
  useActivities.setState(({ byChat }) => ({
    byChat: { ...byChat, [chatId]: [...activityIn(byChat, chatId), logged] },
  }));
}

export function forgetActivity(chatId: string): void {
  useActivities.setState(({ byChat: { [chatId]: _forgotten, ...byChat } }) => ({ byChat }));
}

export function followOtherTabs(): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === name) void useActivities.persist.rehydrate();
  };
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** The id comes from the address, so it may be a word such as "constructor". */
function activityIn(byChat: Record<string, Activity>, chatId: string): Activity {
  return Object.hasOwn(byChat, chatId) ? byChat[chatId]! : none;
}

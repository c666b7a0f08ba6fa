import type { ChatRecord } from "../conversation/records.ts";
import type { ChatKey } from "./types.ts";

/** What one tab tells the others, after it has written to storage. */
export type TabMessage = { records: ChatRecord[] } | { deletedAt: number };

export function channelName(storageName: string | undefined, { id, scope }: ChatKey): string {
  return JSON.stringify(["compacting-chat", storageName, scope, id]);
}

export function openChannel(
  name: string,
  onMessage: (message: TabMessage) => void,
): BroadcastChannel {
  const channel = new BroadcastChannel(name);
  channel.addEventListener("message", ({ data }) => onMessage(data as TabMessage));
  // In Node, an open channel would keep the process from ending.
  (channel as { unref?: () => void }).unref?.();
  return channel;
}

export function listChannelName(storageName: string | undefined): string {
  return JSON.stringify(["compacting-chat", storageName, "list"]);
}

/** Reaches every open channel of that name, those of this tab too. */
function announce(name: string, message?: TabMessage): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage(message);
  channel.close();
}

export function announceListChange(storageName: string | undefined): void {
  announce(listChannelName(storageName));
}

/** A sidebar deletes chats that are open, here or in another tab. */
export function announceDeletion(storageName: string | undefined, chat: ChatKey): void {
  announce(channelName(storageName, chat), { deletedAt: Date.now() });
  announceListChange(storageName);
}

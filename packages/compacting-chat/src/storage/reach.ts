import type { ChatStorage } from "./types.ts";

/**
 * Who else can write to a chat: this browser's tabs, other devices with no lock between them, or
 * other devices through the chat route.
 */
export type Reach = "tabs" | "devices" | "route";

export function reachOf({ route, isLocal }: ChatStorage): Reach {
  if (route) return "route";
  return isLocal ? "tabs" : "devices";
}

import { type CompactingChat, useCompactingChat } from "compacting-chat";
import { convertFile } from "../files/convert-file.ts";
import { recordEvent } from "../inspector/activity-store.ts";
import { CONDITIONS_HEADER, writeConditions } from "../model/conditions.ts";
import type { ChatAddress } from "./address.ts";
import { droppableFetch } from "./connection.ts";
import { API, PLACES } from "./saved-chats.ts";
import { useMode, useSettings } from "./settings.ts";

export function useKitchenChat({ id, place }: ChatAddress): CompactingChat {
  const settings = useSettings();
  const mode = useMode(id);
  return useCompactingChat({
    id,
    storage: PLACES[place].storage,
    api: API,
    fetch: droppableFetch,
    compaction: { atTokens: settings.atTokens, keepTurns: 1 },
    body: { mode, isPromptEdited: settings.failure === "prompt-edited" },
    headers: { [CONDITIONS_HEADER]: writeConditions(settings) },
    convertFile,
    tools: { read_clock: () => new Date().toTimeString() },
    onEvent: (event) => recordEvent(id, event),
  });
}

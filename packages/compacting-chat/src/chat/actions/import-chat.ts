import { ChatError } from "../../protocol/errors.ts";
import { readExport } from "../../storage/read-export.ts";
import type { ChatContext } from "../context.ts";
import type { ExportedChat } from "../state.ts";
import { mergeStored } from "../store/merge.ts";

// Loaded on first use: few chats are imported.

export async function importChat(
  { store, getPersistence }: Pick<ChatContext, "store" | "getPersistence">,
  json: ExportedChat,
): Promise<void> {
  const records = await readExport(json);
  const error = await getPersistence()?.refresh();
  if (error) throw error;
  const { messageIds, phase, log } = store.getState();
  if (messageIds.length > 0 || log.isPartial || phase !== "idle") {
    throw new ChatError("invalid-data", "Import into an empty chat.");
  }
  store.importRecords(records, mergeStored(store.getState(), { records, olderUsage: undefined }));
  await getPersistence()?.flush();
}

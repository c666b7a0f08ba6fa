import { addRecords, focusedBranch } from "../conversation/log.ts";
import { EXPORT_FORMAT } from "../conversation/records.ts";
import { ChatError, toChatError } from "../protocol/errors.ts";
import type { Session } from "./session.ts";

export function exportChat({ log }: Session): string {
  const json = JSON.stringify({ format: EXPORT_FORMAT, records: [...log.records.values()] });
  // Escaped, so that in a file this character always means a wrong encoding.
  return json.replaceAll("\uFFFD", String.raw`\ufffd`);
}

export async function importChat(session: Session, json: string | Blob): Promise<void> {
  try {
    // Loaded on demand: few chats are imported.
    const { readExport } = await import("./read-export.ts");
    const records = await readExport(json);
    await session.saver?.reload();
    const { storageError } = session.store.getState();
    if (storageError) throw storageError;
    if (session.path[0] || session.turn) {
      throw new ChatError("invalid-data", "Import into an empty chat.");
    }
    addRecords(session.log, records);
    session.path = focusedBranch(session.log);
    session.saver?.save(records);
    session.publish({ error: undefined });
    await session.saver?.flush();
  } catch (error) {
    session.fail(toChatError(error));
  }
}

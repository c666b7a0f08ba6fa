import { addRecords, focusedBranch } from "../conversation/log.ts";
import { parseRecords } from "../conversation/parse-records.ts";
import { ChatError, toChatError } from "../protocol/errors.ts";
import { parseJson } from "../protocol/json.ts";
import { readText } from "./read-blob.ts";
import type { Session } from "./session.ts";

const FORMAT = "compacting-chat";
const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

export function exportChat({ log }: Session): string {
  const json = JSON.stringify({ format: FORMAT, records: [...log.records.values()] });
  // Escaped, so that in a file this character always means a wrong encoding.
  return json.replaceAll("\uFFFD", String.raw`\ufffd`);
}

/** All or nothing: a file with a damaged record is refused, and stays as it is. */
export async function importChat(session: Session, json: string | Blob): Promise<void> {
  const refuse = (reason: string): ChatError => new ChatError("invalid-data", reason);
  try {
    if ((typeof json === "string" ? json.length : json.size) > MAX_IMPORT_BYTES) {
      throw refuse("The file is over 256 MB.");
    }
    const text = typeof json === "string" ? json.trim() : await readText(json);
    if (typeof json !== "string" && text.includes("\uFFFD")) {
      throw refuse("The file is not saved as UTF-8.");
    }
    const file = parseJson(text, "invalid-data", "The file") as Record<string, unknown> | null;
    if (file?.format !== FORMAT) throw refuse("The file is not an exported chat.");
    const { records, damaged } = parseRecords(file.records);
    if (damaged > 0) throw refuse(`The file has damaged records: ${damaged}.`);

    await session.saver?.reload();
    const { storageError } = session.store.getState();
    if (storageError) throw storageError;
    if (session.path[0] || session.turn) throw refuse("Import into an empty chat.");
    addRecords(session.log, records);
    session.path = focusedBranch(session.log);
    session.saver?.save(records);
    session.publish({ error: undefined });
    await session.saver?.flush();
  } catch (error) {
    session.fail(toChatError(error));
  }
}

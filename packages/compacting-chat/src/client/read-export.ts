import { parseRecords } from "../conversation/parse-records.ts";
import { type ChatRecord, EXPORT_FORMAT } from "../conversation/records.ts";
import { ChatError } from "../protocol/errors.ts";
import { parseJson } from "../protocol/json.ts";
import { readText } from "../files/read-text.ts";

const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

/** All or nothing: a file with a damaged record is refused, and stays as it is. */
export async function readExport(json: string | Blob): Promise<ChatRecord[]> {
  const refuse = (reason: string): ChatError => new ChatError("invalid-data", reason);
  if (typeof json !== "string" && !(json?.size >= 0)) throw refuse("Import text or a file.");
  if ((typeof json === "string" ? json.length : json.size) > MAX_IMPORT_BYTES) {
    throw refuse("The file is over 256 MB.");
  }
  const text = typeof json === "string" ? json.trim() : await readText(json);
  if (typeof json !== "string" && text.includes("\uFFFD")) {
    throw refuse("The file is not saved as UTF-8.");
  }
  const file = parseJson(text, "invalid-data", "The file") as Record<string, unknown> | null;
  if (file?.format !== EXPORT_FORMAT) throw refuse("The file is not an exported chat.");
  const { records, damaged } = parseRecords(file.records);
  if (damaged > 0) throw refuse(`The file has damaged records: ${damaged}.`);
  return records;
}

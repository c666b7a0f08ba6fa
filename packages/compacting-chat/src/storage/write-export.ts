import { type ChatRecord, EXPORT_FORMAT } from "../conversation/records.ts";

export const EXPORT_START = `{"format":"${EXPORT_FORMAT}","records":[`;
export const EXPORT_END = "]}";

/** Under the longest string that any browser can make. */
const MAX_TEXT_LENGTH = 500 * 1024 * 1024;

/** One JSON document, with a record on each line so that a huge one can be read in parts. */
export function writeExport(records: ChatRecord[]): string | Blob {
  const lines = records.map(
    (record, index) => `${index > 0 ? "," : ""}\n${JSON.stringify(record)}`,
  );
  const parts = [EXPORT_START, ...lines, `\n${EXPORT_END}`];
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return length > MAX_TEXT_LENGTH ? new Blob(parts, { type: "application/json" }) : parts.join("");
}

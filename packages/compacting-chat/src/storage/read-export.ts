import { parseRecords } from "../conversation/parse-records.ts";
import { type ChatRecord, EXPORT_FORMAT } from "../conversation/records.ts";
import { readText } from "../files/read-text.ts";
import { ChatError } from "../protocol/errors.ts";
import { parseJson } from "../protocol/json.ts";
import { EXPORT_END, EXPORT_START } from "./write-export.ts";

/** What one string can safely hold. A larger file is read a line at a time. */
const MAX_WHOLE_BYTES = 500 * 1024 * 1024;
/** Whatever the chat could hold, its export can bring back. */
const LIMITS = { depth: 1024, values: Infinity };

/** All or nothing: a file with a damaged record is refused, and stays as it is. */
export async function readExport(json: string | Blob): Promise<ChatRecord[]> {
  if (typeof json !== "string" && !(json?.size >= 0)) throw refusal("Import text or a file.");
  const isHuge = typeof json !== "string" && json.size > MAX_WHOLE_BYTES;
  const { records, damaged } = parseRecords(await (isHuge ? readLines(json) : readWhole(json)));
  if (damaged > 0) throw refusal(`The file has damaged records: ${damaged}.`);
  return records;
}

async function readWhole(json: string | Blob): Promise<unknown> {
  const text = typeof json === "string" ? json.trim() : await readText(json);
  const file = parse(text) as Record<string, unknown> | null;
  if (file?.format !== EXPORT_FORMAT) throw refusal("The file is not an exported chat.");
  return file.records;
}

async function readLines(blob: Blob): Promise<unknown[]> {
  if ((await blob.slice(0, EXPORT_START.length).text()) !== EXPORT_START) {
    throw refusal("A file over 500 MB must be just as it was exported.");
  }
  const values: unknown[] = [];
  const reader = blob
    .slice(EXPORT_START.length)
    .stream()
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split("\n");
    const lines = [rest + first!, ...others];
    rest = lines.pop()!;
    for (const line of lines) if (line) values.push(parse(line.replace(/,$/, "")));
  }
  if (rest !== EXPORT_END) throw refusal("The file is cut short.");
  return values;
}

function parse(text: string): unknown {
  return parseJson(text, "invalid-data", "The file", LIMITS);
}

function refusal(reason: string): ChatError {
  return new ChatError("invalid-data", reason);
}

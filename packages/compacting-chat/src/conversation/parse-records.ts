import * as v from "valibot";
import { ChatError } from "../protocol/errors.ts";
import { recordSchema } from "./record-schema.ts";
import { type ChatRecord, FORMAT_VERSION } from "./records.ts";

/** The records that are whole, untouched, so that fields unknown here survive. */
export function parseRecords(values: unknown): { records: ChatRecord[]; damaged: number } {
  if (!Array.isArray(values)) throw new ChatError("invalid-data", "A chat is a list of records.");
  const records = values.filter((value: { v?: unknown } | null): value is ChatRecord => {
    if (typeof value?.v === "number" && value.v > FORMAT_VERSION) {
      const message = "This chat was saved by a newer version of the app. Reload to open it.";
      throw new ChatError("newer-format", message);
    }
    return v.is(recordSchema, value);
  });
  return { records, damaged: values.length - records.length };
}
